import { expect, test } from 'vitest';
import { rungOf } from '../../src/modes/ladder.ts';
import { canCallBack, hasResult, memberName, readyText, roomStatus } from '../../src/present/room.ts';
import { ratedBattleOf } from '../../src/server/hall/rated-battle.ts';
import { Network } from '../support/network.ts';

const quickRoom = () => new Network({ firstTo: 1, seats: 8 }, { isQuick: true });
const names = ({ client }) => client.members.map((member) => memberName(member, 'en'));
const topOut = (peer) => peer.tap(...Array(30).fill('drop'));

/** A player who has taken up the offer, and is past the countdown. */
function againstComputer(network = quickRoom(), conditions = {}) {
  const mei = network.join('Mei', conditions);
  network.run(4000);
  mei.client.send('ready', true);
  network.run(2600);
  expect(mei.client.isPlaying).toBe(true);
  return { network, mei };
}

test.each([
  [undefined, 'Rooster'],
  [100, 'Rabbit'],
  [1620, 'Horse'],
  [9000, 'Dragon'],
])('a player rated %s who is alone is offered the %s within 5 s, and need not take it', (rating, name) => {
  const network = quickRoom();
  const mei = network.join('Mei', { rating, delay: 200 });
  network.run(4000);
  expect(names(mei)).toEqual(['Mei', `${name} (computer)`]);
  expect(roomStatus(mei.client, mei.now, 'en')).toContain('unrated');
  expect(readyText(mei.client, 'Ready', 'en')).toBe('Play the computer');
  network.run(30_000);
  expect(mei.client.round).toBeNull();
});

test('two who come together, and a room with an owner, get no computer', () => {
  const [quick, owned] = [quickRoom(), new Network()];
  const peers = [quick.join('Mei'), owned.join('Lin')];
  quick.run(1000);
  quick.join('Ada');
  for (const network of [quick, owned]) network.run(6000);
  expect(peers.map(names)).toEqual([['Mei', 'Ada'], ['Lin']]);
});

test('a match against it is unrated, and a loss brings on the rung below', () => {
  const { network, mei } = againstComputer();
  topOut(mei);
  network.run(1000);
  expect(network.summaries.map(ratedBattleOf)).toEqual(['computer']);
  mei.client.send('ready', true);
  network.run(500);
  expect([mei.played[0], mei.client.round].map(({ setup }) => rungOf(setup.seats[1]))).toEqual([3, 2]);
});

test('when someone comes it makes way at once, and the two play a rated match after the usual wait', () => {
  const { network, mei } = againstComputer();
  expect(network.room.listing.isPlaying).toBe(false);
  const ada = network.join('Ada');
  network.run(300);
  expect(mei.client.outcome).toMatchObject({ ending: 'someoneCame', winner: null });
  expect([hasResult(mei.client), hasResult(ada.client)]).toEqual([true, false]);
  expect([names(mei), ada.client.isPlaying]).toEqual([['Mei', 'Ada'], false]);
  network.run(15_000);
  topOut(ada);
  network.run(1000);
  expect(ratedBattleOf(network.summaries[1])).toMatchObject([{ place: 1 }, { place: 2 }]);
});

test('someone who only watches does not end it', () => {
  const { network, mei } = againstComputer();
  network.join('Ada', { watch: true });
  network.run(1000);
  expect(mei.client.isPlaying).toBe(true);
});

test('a dropped link or a reload comes back to the same match', () => {
  const { network, mei } = againstComputer();
  const { seed } = mei.client.round.setup;
  mei.cut();
  network.run(3000);
  mei.connect();
  network.run(500);
  expect([mei.client.isPlaying, mei.client.round.setup.seed, names(mei).length]).toEqual([true, seed, 2]);
});

test('a newcomer gets a computer of their own while the other’s link is down', () => {
  const { network, mei } = againstComputer();
  mei.cut();
  const ada = network.join('Ada', { rating: 750 });
  network.run(4000);
  expect(names(ada)).toEqual(['Mei', 'Ada', 'Rabbit (computer)']);
  ada.client.send('ready', true);
  network.run(500);
  expect(ada.client.round.setup.seats.map(({ name }) => name)).toEqual(['Ada', '']);
});

test('it leaves with its player', () => {
  const { network, mei } = againstComputer();
  mei.client.leave();
  network.run(500);
  expect([network.room.roster.guests, network.room.isPlaying]).toEqual([[], false]);
});

test('a newcomer does not wait for a player who is not ready, and that player’s Ready ends the computer’s match', () => {
  const { network, mei } = againstComputer();
  topOut(mei);
  network.run(1000);
  const ada = network.join('Ada');
  network.run(4000);
  ada.client.send('ready', true);
  network.run(3000);
  expect([ada.client.round.seat, canCallBack(mei.client)]).toEqual([0, true]);
  mei.client.send('ready', true);
  network.run(13_000);
  expect(ada.client.round.setup.seats.map(({ name }) => name)).toEqual(['Mei', 'Ada']);
});

function afterMatchOfTwo() {
  const network = quickRoom();
  const [mei, ada] = [network.join('Mei'), network.join('Ada')];
  network.run(15_000);
  topOut(ada);
  network.run(1000);
  return { network, mei, ada };
}

test('a rematch waits for the other person, and the computer is offered if they never answer', () => {
  const { network, mei, ada } = afterMatchOfTwo();
  mei.client.send('ready', true);
  network.run(8000);
  expect([names(mei), mei.client.isPlaying]).toEqual([['Mei', 'Ada'], false]);
  network.run(11_000);
  expect([mei.client.isPlaying, mei.client.me.isReady, names(mei).length]).toEqual([false, false, 3]);
  mei.client.send('ready', true);
  network.run(500);
  expect([mei.client.isPlaying, rungOf(mei.client.round.setup.seats[1])]).toEqual([true, 3]);
  expect(canCallBack(ada.client)).toBe(true);
});

test('the computer stands in while the other’s link is down, and no longer', () => {
  const { network, mei, ada } = afterMatchOfTwo();
  ada.cut();
  network.run(4000);
  expect(readyText(mei.client, 'Rematch', 'en')).toBe('Play the computer');
  ada.connect();
  network.run(500);
  expect(readyText(mei.client, 'Rematch', 'en')).toBe('Rematch');
  mei.client.send('ready', true);
  network.run(3000);
  expect([names(mei), mei.client.isPlaying]).toEqual([['Mei', 'Ada'], false]);
});
