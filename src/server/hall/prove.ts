import { createHash } from 'node:crypto';
import { canonicalJson } from '../../engine/hash.ts';
import { InputError } from '../../i18n/problem.ts';
import type { Setup } from '../../modes/setup.ts';
import type { HallRow } from '../../net/hall-calls.ts';
import { createRecord } from '../../records/entry.ts';
import { nameKey } from '../../records/name.ts';
import { type Placements, placementsOf } from '../../records/placements.ts';
import { DAY_MS } from '../../records/streak.ts';
import { parsingReplay } from '../../replay/format.ts';
import { checkResultWithoutBlocking } from '../../replay/replay.ts';
import { runWithoutBlocking } from '../../replay/steps.ts';
import { Refused } from '../refused.ts';
import type { Identity } from './players.ts';

/** A game that the host has played through. */
export interface ProvedGame {
  readonly id: string;
  readonly setup: Setup;
  readonly entry: Pick<HallRow, 'date' | 'table' | 'rankValues' | 'result' | 'splits'>;
  readonly placements: Placements;
  /** The text of its replay file. */
  readonly replay: string;
}

/** Replays take turns at being played, so a long one holds up no sprint. */
export async function prove(json: unknown, sender: Identity, now: number): Promise<ProvedGame> {
  try {
    const replay = await runWithoutBlocking(parsingReplay(json));
    const match = await checkResultWithoutBlocking(replay);
    const record = createRecord(replay, '', now, { match });
    const { table, rankValues, result, splits } = record.entry;
    // Somewhere on Earth it may be tomorrow already, and a device's clock may be set to that.
    if (!rankValues || Date.parse(table.day ?? '') > now + DAY_MS) throw new Refused('unranked', 422);
    // The id comes from what happened, so a copy that is renamed, padded or in another format is still known.
    const { seed } = replay.setup;
    const { board, stats } = match.rounds[0].players[0].game;
    // Two players who do nothing with the same pieces have the same game, and each has a row.
    const idler = result.score === 0 || stats.presses === 0 ? [sender.device, nameKey(sender.name)] : [];
    const happened = canonicalJson([seed, result, splits, [...board.rows], ...idler]);
    const id = createHash('sha256').update(happened).digest('hex').slice(0, 16);
    const entry = { date: now, table, rankValues: [...rankValues], result, splits: [...splits] };
    const placements = await runWithoutBlocking(placementsOf(replay));
    return { id, setup: replay.setup, entry, placements, replay: record.replay };
  } catch (error) {
    throw error instanceof InputError
      ? new Refused(error.code === 'falseResult' ? 'falseResult' : 'badReplay', 422)
      : error;
  }
}
