import { isAttack, type Log } from '../engine/log.ts';
import { matchResultOf } from '../match/result.ts';
import type { GameRecord } from '../records/entry.ts';
import { createRecord } from '../records/entry.ts';
import type { Owner } from '../records/name.ts';
import { playingThrough, type Replay } from '../replay/replay.ts';
import type { Steps } from '../replay/steps.ts';
import { runWithoutBlocking } from '../replay/steps.ts';
import type { PlayedMatch } from './room-client.ts';

/** The player's own seat trades places with the first, which records speak of. */
export function withSeatFirst<Item>(bySeat: readonly Item[], seat: number): Item[] {
  return bySeat.with(0, bySeat[seat]).with(seat, bySeat[0]);
}

/** The replay of a room's match, with the player in the first seat. */
export function* replayOfPlayed({ setup, logs, seat }: PlayedMatch): Steps<Replay> {
  const swapped = (index: number): number => (index === seat ? 0 : index === 0 ? seat : index);
  const reorder = <Item>(items: readonly Item[]): Item[] => withSeatFirst(items, seat);
  const renumber = ({ entries, time }: Log): Log => ({
    entries: entries.map((entry) => (isAttack(entry) ? { ...entry, from: swapped(entry.from) } : entry)),
    time,
  });
  const played = {
    setup: { ...setup, seats: reorder(setup.seats) },
    logs: logs.map((round) => reorder(round).map(renumber)),
  };
  return { ...played, result: matchResultOf(yield* playingThrough(played)) };
}

/** `null` if the player left before the match began. */
export async function recordOfPlayed(played: PlayedMatch, owner: Owner, date: number): Promise<GameRecord | null> {
  const replay = await runWithoutBlocking(replayOfPlayed(played));
  if (!replay.result.rounds?.length && replay.logs[0].every(({ time }) => time <= 0)) return null;
  return createRecord(replay, owner, date, { match: await runWithoutBlocking(playingThrough(replay)) });
}
