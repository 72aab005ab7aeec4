import { afterAll, beforeAll, expect, test } from 'vitest';
import { enterRoom } from '../../src/net/connection.ts';
import { askHall } from '../../src/net/hall-calls.ts';
import { DEFAULT_OPTIONS } from '../../src/net/options.ts';
import { RoomClient } from '../../src/net/room-client.ts';
import { NO_SHOW_MS } from '../../src/net/tournament-calls.ts';
import { randomSecret } from '../../src/records/secret.ts';
import { parseReplay } from '../../src/replay/format.ts';
import { verify } from '../../src/replay/replay.ts';
import { entranceTo } from '../support/entrance.ts';
import { joinRoom, startHost, topOut, until } from '../support/host.ts';
import { Network } from '../support/network.ts';

let host = null;
beforeAll(async () => {
  host = await startHost();
});
afterAll(() => host.stop());

const someone = (name) => ({ secret: randomSecret(), name });

async function started(format, count) {
  const [organiser, players] = [someone('Ms Li'), Array.from({ length: count }, (_, at) => someone(`p${at}`))];
  const terms = { title: 'Cup', format, swissRounds: null, options: { ...DEFAULT_OPTIONS, firstTo: 1 } };
  const { id } = await askHall(host.url, 'newTournament', { ...organiser, ...terms });
  const ask = (call, who = organiser, more = {}) => askHall(host.url, call, { ...who, id, ...more });
  for (const player of players) await ask('enterTournament', player);
  await ask('startTournament');
  const view = async (who) => (await ask('tournament', who)).view;
  async function goToMatch(who, { round, index }) {
    const client = new RoomClient();
    void enterRoom(client, host.url, { ...entranceTo('', who), room: { kind: 'match', tournament: id, round, index } });
    await until(() => client.status !== 'joining');
    return client;
  }
  return { players, ask, view, goToMatch };
}

test('a knockout is played in rooms through a restart of the host, watched, and corrected', async () => {
  const { players, ask, view, goToMatch } = await started('knockout', 3);
  const { next } = await view(players[1]);
  expect([(await view(players[0])).next, (await goToMatch(players[0], next)).problem.code]).toEqual([
    null,
    'matchDecided',
  ]);
  (await goToMatch(players[1], next)).leave();
  await host.stop();
  host = await startHost([], { FANGKUAI_HOME: host.home });

  const [second, third] = await Promise.all(players.slice(1).map((player) => goToMatch(player, next)));
  const watcher = await joinRoom(host.url, (await view()).matches[1].room);
  expect([third.code, watcher.me.isWatching, second.owner]).toEqual([second.code, true, null]);
  for (const client of [second, third]) client.send('ready', true);
  await topOut(second);
  await until(async () => (await view(players[2])).next?.round === 1);
  const [, played] = (await view()).matches;
  const replay = parseReplay(JSON.parse((await askHall(host.url, 'replay', { id: played.replay })).text));
  expect([played.result.wins, verify(replay), replay.setup.seats.map(({ name }) => name).sort()]).toEqual([
    [0, 1],
    [],
    ['p1', 'p2'],
  ]);

  const final = await goToMatch(players[0], { round: 1, index: 0 });
  expect((await view(players[0])).yourRooms).toEqual([final.code]);
  const correction = { ...played, result: { wins: [1, 0] } };
  await expect(ask('setResult', players[1], correction)).rejects.toMatchObject({ code: 'notYours' });
  await ask('setResult', undefined, correction);
  expect([(await view(players[1])).next?.round, (await view(players[2])).next]).toEqual([1, null]);
  expect((await view(players[0])).yourRooms).toEqual([]);
  for (const client of [second, third, watcher, final]) client.leave();
});

test.each(['knockout', 'swiss', 'round-robin'])(
  'a %s takes a late arrival, keeps out whom the organiser removed, and ends with a winner',
  async (format) => {
    const { players, ask, view } = await started(format, 5);
    await ask('enterTournament', someone('late'));
    await ask('withdrawEntrant', undefined, { player: (await view(players[4])).you });
    await expect(ask('enterTournament', players[4])).rejects.toMatchObject({ code: 'removedFromContest' });
    for (let now = await view(); now.status !== 'finished'; now = await view()) {
      const match = now.matches.find(({ result, players: two }) => !result && !two.includes(null));
      await ask('setResult', undefined, { ...match, result: { wins: [1, 0] } });
    }
    const { entrants, revision } = await view();
    expect([entrants.length, entrants[0].name, entrants.find(({ name }) => name === 'late').losses > 0]).toEqual([
      6,
      'p0',
      true,
    ]);
    expect(await ask('tournament', undefined, { known: revision })).toEqual({ view: null });
  },
);

test('a player who is removed from the host forfeits, and no later name of theirs appears in the bracket', async () => {
  const { players, ask, view } = await started('knockout', 2);
  await ask('leave', players[0]);
  await ask('carry', { ...players[0], name: 'Back again' });
  expect(await view()).toMatchObject({ status: 'finished', entrants: [{ name: 'p1' }, { name: '' }] });
});

const FIXTURE = { tournament: 't', round: 0, index: 0, players: ['a', 'b'], turn: '1' };

test('a player who waits alone wins by forfeit, whoever watches', () => {
  const network = new Network({}, { isQuick: true, fixture: FIXTURE, stepMs: 500 });
  const waiting = network.join('b', { entrant: 'b' });
  network.join('stranger');
  network.run(NO_SHOW_MS - 2000);
  expect(network.outcomes).toEqual([]);
  network.run(5000);
  expect([network.outcomes.map(({ result }) => result.forfeits), waiting.client.problem.code]).toEqual([
    [[true, false]],
    'matchDecided',
  ]);
});

test('a match that a stopping host cuts short has no result', () => {
  const network = new Network({}, { isQuick: true, fixture: FIXTURE });
  const [a] = ['a', 'b'].map((entrant) => network.join(entrant, { entrant }));
  network.run(16_000);
  expect(a.client.isPlaying).toBe(true);
  network.room.closeAfterRound();
  network.room.stopMatch(network.now);
  network.room.close();
  network.run(1000);
  expect(network.outcomes).toEqual([]);
});

test('a match starts without Ready, is lost by leaving it, and is played only once', () => {
  const network = new Network({}, { isQuick: true, fixture: FIXTURE });
  const [b, a] = ['b', 'a'].map((entrant) => network.join(entrant, { entrant }));
  network.run(16_000);
  a.client.leave();
  network.run(1000);
  const back = network.join('a', { entrant: 'a' });
  network.run(100);
  for (const { client } of [b, back]) client.send('ready', true);
  network.run(20_000);
  expect([network.outcomes.map(({ result }) => result.forfeits), b.client.isPlaying]).toEqual([[[true, false]], false]);
});
