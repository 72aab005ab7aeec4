import { isDeepStrictEqual } from 'node:util';
import { ACTIONS } from '../../src/engine/action.ts';
import { hashOf } from '../../src/engine/snapshot.ts';
import { BATTLE_PRESETS } from '../../src/modes/versus.ts';
import { replayOfPlayed } from '../../src/net/played.ts';
import { playThrough, verify } from '../../src/replay/replay.ts';
import { runAtOnce } from '../../src/replay/steps.ts';
import { narrow } from './match.ts';
import { Network } from './network.ts';

const RULES = { ...narrow, attack: { ...narrow.attack, lines: [1, 2, 3, 5] } };
const KEYS = [...ACTIONS, 'drop', 'left', 'right'];
const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);

/** Every row that clears have earned is cancelled (which takes one of each side's), in flight, waiting or entered. */
function rowsUnaccounted({ players }) {
  const accounted = players.map(({ game: { garbage }, inFlight, rowsInFlight }) => {
    const cancelled = garbage.cancelled + sum(inFlight.map(({ rows }) => rows)) - sum(rowsInFlight);
    return 2 * cancelled + sum(rowsInFlight) + sum(garbage.incoming.map(({ rows }) => rows)) + garbage.entered;
  });
  return Math.abs(sum(players.map(({ game }) => game.stats.attack)) - sum(accounted));
}

/** Plays one match of 2 to 8 on bad links, and counts what went wrong and what it went through. */
export function roughMatch(seed) {
  const network = new Network(
    {
      rules: RULES,
      preset: BATTLE_PRESETS[(seed + (seed >> 2)) % BATTLE_PRESETS.length],
      firstTo: 1 + (seed % 2),
      teams: seed % 3 === 0 ? 2 : 0,
    },
    { seed, stepMs: 33 },
  );
  const { between, peers, room } = network;
  const count = { differing: 0, unaccounted: 0, unended: 0, rows: 0, syncs: 0, reconnects: 0 };
  for (let seat = between(2, 8); seat > 0; seat--) {
    network.join(`p${seat}`, { delay: between(0, 250), jitter: between(0, 100), drift: between(-50, 50) / 10_000 });
  }
  network.start();

  const comingBack = new Map();
  const deadline = network.now + 30 * 60_000;
  while (network.summaries.length === 0 && network.now < deadline) {
    for (const peer of peers) {
      const luck = between(0, 999);
      if (luck < 250)
        peer.client.round?.input(KEYS[between(0, KEYS.length - 1)], between(0, 2) > 0, peer.now - between(0, 20));
      else if (luck < 252) peer.stalledUntil = network.now + between(0, 5000);
      else if (luck === 252 && peer.isConnected) {
        peer.cut(between(0, 1) === 0);
        comingBack.set(peer, network.now + between(0, 8000));
      }
      if (peer.isConnected || comingBack.get(peer) > network.now) continue;
      peer.connect();
      count.reconnects++;
    }
    network.step();
  }
  const [summary] = network.summaries;
  if (!summary || room.isPlaying) return { ...count, unended: 1 };
  network.run(6000);

  const { match } = summary;
  const hashes = (rounds) => rounds.map(({ players }) => players.map(({ game }) => hashOf(game)).sort()).join();
  count.unaccounted = sum(match.rounds.map(rowsUnaccounted));
  count.rows = sum(match.rounds.flatMap(({ players }) => players.map(({ game }) => game.stats.attack)));
  // The host logs every hash that differs in play, and every log that it refuses.
  count.differing = network.logged.length;
  const lastBoards = hashes(match.rounds.slice(-1));
  // Most clients hold the very same logs, which need playing only once.
  const proved = [];
  function playsAsHosted({ seat, ...logged }) {
    if (proved.some((each) => isDeepStrictEqual(each, logged))) return true;
    const replay = runAtOnce(replayOfPlayed({ seat, ...logged }));
    const played = playThrough(replay);
    if (hashes(played.rounds) !== hashes(match.rounds) || verify(replay, played).length > 0) return false;
    proved.push(logged);
    return true;
  }
  // All come back at once. One by one, the last could be away for longer than a seat waits.
  for (const peer of peers) if (!peer.isConnected) peer.connect();
  for (const peer of peers) {
    network.run(peer.played.length === 0 ? 6000 : 0);
    count.syncs += peer.heard.filter((type) => type === 'sync').length;
    const shown = peer.client.round.games.map(hashOf).sort().join();
    if (shown !== lastBoards || !peer.client.outcome || !playsAsHosted(peer.played[0])) count.differing++;
  }
  return count;
}
