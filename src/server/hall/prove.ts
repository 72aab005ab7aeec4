import { createHash } from 'node:crypto';
import { canonicalJson } from '../../engine/hash.ts';
import { InputError } from '../../i18n/problem.ts';
import { isRanked, type Setup } from '../../modes/setup.ts';
import type { HallRow } from '../../net/hall-calls.ts';
import { rankValuesOf } from '../../records/entry.ts';
import { type Placements, placementsOf } from '../../records/placements.ts';
import { DAY_MS } from '../../records/streak.ts';
import { tableOf } from '../../records/table.ts';
import { parseHead, parseStatedSolo, playingSolo, type StatedSolo, writingSolo } from '../../replay/solo.ts';
import { runWithoutBlocking, type Steps } from '../../replay/steps.ts';
import { Refused } from '../refused.ts';
import type { Identity } from './players.ts';

/** A game that the host has played through. */
export interface ProvedGame {
  readonly id: string;
  readonly setup: Setup;
  readonly entry: Pick<HallRow, 'date' | 'table' | 'rankValues' | 'result' | 'splits'>;
  readonly placements: Placements;
  /** The text of its replay file, up to the game's end. */
  readonly replay: string;
}

/** What a replay says of itself, found without playing it. */
export function readStated(json: unknown): StatedSolo {
  try {
    const stated = parseStatedSolo(json);
    if (!stated) throw new Refused('unranked', 422);
    return stated;
  } catch (error) {
    throw refusalFor(error);
  }
}

export function prove(stated: StatedSolo, sender: Identity, now: number): Promise<ProvedGame> {
  return runWithoutBlocking(proving(stated, sender, now)).catch((error: unknown) => Promise.reject(refusalFor(error)));
}

function* proving(stated: StatedSolo, sender: Identity, now: number): Steps<ProvedGame> {
  const head = parseHead(stated);
  const { setup, result } = head;
  const table = tableOf(setup);
  // Somewhere on Earth it may be tomorrow already, and a device's clock may be set to that.
  if (!isRanked(setup) || Date.parse(table.day ?? '') > now + DAY_MS) throw new Refused('unranked', 422);
  const { replay, game } = yield* playingSolo(stated, head);
  const rankValues = rankValuesOf(replay, table);
  if (!rankValues) throw new Refused('unranked', 422);
  const { splits, presses } = game.stats;
  // Two players who do nothing with the same pieces have the same game, and each has a row.
  const idler = result.score === 0 || presses === 0 ? [sender.device] : [];
  // The id comes from what happened, so a copy that is renamed, padded or in another format is still known.
  const happened = canonicalJson([setup.seed, result, splits, [...game.board.rows], ...idler]);
  const id = createHash('sha256').update(happened).digest('hex').slice(0, 16);
  const entry = { date: now, table, rankValues, result, splits };
  return { id, setup, entry, placements: yield* placementsOf(replay), replay: yield* writingSolo(replay) };
}

function refusalFor(error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new Refused(error.code === 'falseResult' ? 'falseResult' : 'badReplay', 422);
}
