import { describe, expect, test } from 'vitest';
import { recordOfPlayed } from '../../src/net/played.ts';
import { matchFigures } from '../../src/present/match-figures.ts';
import { endingText, outcomeText, roomWarning } from '../../src/present/room.ts';
import { Network } from '../support/network.ts';

// What players are told when a link fails or a match is not played out.

function roomOf(options = {}, settings = {}) {
  const network = new Network({ firstTo: 1, ...options }, settings);
  const peers = ['Mei', 'Tom'].map((name) => network.join(name, { delay: 20 }));
  network.run(1500);
  return [network, ...peers];
}

function piecesSeen({ client, now }, seat) {
  client.round.tick(now, seat);
  return client.round.games[seat].pieces;
}

const topOut = (peer) => peer.tap(...Array(30).fill('drop'));

/** Spreads five pieces over the floor, one a second. */
function placeFive(network, peer) {
  for (const moves of [
    ['left', 'left', 'left'],
    ['right', 'right', 'right'],
    [],
    ['left', 'left'],
    ['right', 'right'],
  ]) {
    peer.tap(...moves, 'drop');
    network.run(1000);
  }
}

describe('a silent link', () => {
  test.each(['stall', 'cut'])('is shown within a second, and in a race the keys of a %s all count', (fault) => {
    const [network, mei, tom] = roomOf({ mode: 'sprint' });
    network.start();
    if (fault === 'stall') mei.stalledUntil = network.now + 6000;
    else mei.cut(false);
    network.run(1000);
    expect([roomWarning(mei.client, 'en'), roomWarning(tom.client, 'en')]).toEqual([
      expect.stringMatching(/connect/i),
      '',
    ]);
    placeFive(network, mei);
    if (fault === 'cut') mei.connect();
    network.run(2000);
    expect([piecesSeen(mei, 0), piecesSeen(tom, 0), roomWarning(mei.client, 'en')]).toEqual([5, 5, '']);
  });

  test('in a battle stops the keys and says so, and nothing is taken back', () => {
    const [network, mei, tom] = roomOf();
    network.start();
    mei.tap('drop');
    network.run(200);
    mei.stalledUntil = network.now + 9000;
    network.run(3000);
    expect(mei.client.round.isHeldByHost).toBe(true);
    placeFive(network, mei);
    expect(piecesSeen(mei, 0)).toBe(1);
    network.run(2000);
    expect(roomWarning(mei.client, 'en')).toContain('host');
    mei.tap('drop');
    network.run(500);
    expect([piecesSeen(mei, 0), piecesSeen(tom, 0)]).toEqual([2, 2]);
  });

  test.each([
    [2000, 1, /^$/],
    [6000, 0, /undone/],
  ])('in a battle promises no more than it can keep, through a stall of %i ms', (stall, pieces, news) => {
    const [network, mei, tom] = roomOf();
    network.start();
    mei.stalledUntil = network.now + stall;
    network.run(1200);
    expect(roomWarning(mei.client, 'en')).toContain('count only if');
    mei.tap('drop');
    network.run(stall);
    expect([piecesSeen(mei, 0), piecesSeen(tom, 0)]).toEqual([pieces, pieces]);
    expect(roomWarning(mei.client, 'en')).toMatch(news);
  });
});

test('someone who is away for longer than their seat is held comes back to their result, wins and handicap', () => {
  const [network, mei, tom] = roomOf();
  const handicap = { send: 75, garbage: 1 };
  mei.client.send('handicap', { member: tom.client.you, handicap });
  network.start();
  topOut(mei);
  network.run(3000);
  network.start();
  tom.cut();
  network.run(45_000);
  expect(network.summaries.at(-1).away).toEqual([tom.guest]);
  tom.connect();
  network.run(500);
  expect(tom.client.me).toMatchObject({ wins: 1, handicap, isWatching: false });
  expect([outcomeText(tom.client, 'en'), endingText(mei.client, 'en')]).toEqual([
    'You lose',
    expect.stringMatching(/left|away/),
  ]);
});

describe('an ending', () => {
  test.each(['sprint', 'ultra', 'versus'])('by the owner gives nobody a win in %s, and says why', (mode) => {
    const [network, mei, tom] = roomOf({ mode });
    network.start();
    placeFive(network, mei);
    mei.client.send('stop', null);
    network.run(1000);
    expect(tom.client.outcome.winner).toBeNull();
    expect(tom.client.members.map(({ wins, points }) => wins + points)).toEqual([0, 0]);
    expect(endingText(tom.client, 'en')).toContain('stopped');
  });

  test.each(['sprint', 'versus'])('by the owner still counts what was played in %s', (mode) => {
    const [network, mei, tom] = roomOf({ mode });
    network.start();
    placeFive(network, mei);
    mei.client.send('stop', null);
    network.run(1000);
    for (const peer of [mei, tom]) {
      expect(piecesSeen(peer, 0)).toBe(5);
      const { round } = peer.client;
      expect(Object.fromEntries(matchFigures(round, 0)).pace).toBe((5000 / round.games[0].time).toFixed(2));
    }
  });

  test('by the owner is in the history of a player who had yet to place a piece, unless it came in the countdown', async () => {
    const [network, mei, tom] = roomOf();
    const records = [];
    tom.client.listen({ played: (match) => records.push(recordOfPlayed(match, { name: 'Tom' }, 0)) });
    for (const wait of [500, 6000]) {
      mei.client.send('start', null);
      network.run(wait);
      mei.client.send('stop', null);
      network.run(1000);
    }
    expect(await Promise.all(records)).toMatchObject([null, { entry: { result: { pieces: 0, winner: null } } }]);
  });

  test('because the opponent left says so', () => {
    const [network, mei, tom] = roomOf({ firstTo: 2 });
    network.start();
    mei.client.leave();
    network.run(1000);
    expect([outcomeText(tom.client, 'en'), endingText(tom.client, 'en')]).toEqual([
      'You win',
      expect.stringContaining('left'),
    ]);
  });

  test('of a race shows what decided it, and a pace by each player’s own time', () => {
    const [network, mei, tom] = roomOf({ mode: 'ultra' });
    network.start();
    placeFive(network, mei);
    topOut(mei);
    network.run(130_000);
    const { score, pieces, time } = tom.client.round.games[0];
    expect(time).toBeLessThan(10_000);
    expect(Object.fromEntries(matchFigures(tom.client.round, 0))).toEqual({
      score: String(score),
      pieces: String(pieces),
      pace: ((1000 * pieces) / time).toFixed(2),
    });
  });
});

describe('nobody is pulled into a match', () => {
  test('by a Ready that was for another game', () => {
    const [network, mei, tom] = roomOf();
    tom.client.send('ready', true);
    network.run(100);
    mei.client.send('options', { ...mei.client.options, mode: 'sprint' });
    mei.client.send('ready', true);
    network.run(500);
    expect([tom.client.me.isReady, tom.client.isPlaying]).toEqual([false, false]);
  });

  test('by quick play, until they ask for another', () => {
    const [network, mei, tom] = roomOf({}, { isQuick: true });
    network.run(20_000);
    mei.tap('left');
    topOut(tom);
    network.run(1000);
    mei.client.send('ready', true);
    network.run(60_000);
    expect([network.summaries.length, tom.client.isPlaying]).toEqual([1, false]);
  });
});

test('an owner who watches is still the owner', () => {
  const [network, mei] = roomOf();
  mei.client.send('watch', true);
  network.run(200);
  expect([mei.client.me.isWatching, mei.client.isOwner]).toEqual([true, true]);
});
