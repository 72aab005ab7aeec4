import type { Action, Input } from '../engine/action.ts';
import { fits, landingY, stackHeight } from '../engine/board.ts';
import { advance } from '../engine/game.ts';
import { downLocks } from '../engine/moves.ts';
import type { Location } from '../engine/piece.ts';
import { judgeSpin, type Spin } from '../engine/spin.ts';
import type { Falling, Game } from '../engine/state.ts';
import { type Keystroke, keysTo } from '../movegen/keys.ts';
import { sameCells } from '../movegen/placements.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Move } from './think.ts';
import { repeatMs } from './view.ts';

export interface Pace {
  /** Before a piece's first key. */
  readonly waitMs: number;
  /** Between keys. The computer never taps faster than a held key would repeat. */
  readonly keyMs: number;
}

export const FULL_PACE: Pace = { waitMs: 0, keyMs: 0 };

const HUMAN_KEY_MS = { least: 33, most: 250 };

/** The nearest time between keys that a person's tapping could have. */
export function humanKeyMs(ms: number): number {
  return Math.min(HUMAN_KEY_MS.most, Math.max(HUMAN_KEY_MS.least, ms));
}

/** Keeps the search for a way through short enough for one frame of a game on screen. */
const MOST_POSITIONS = 500;

/**
 * The inputs that play the best of `moves` that can be reached, from the game's own time up to the lock. They are
 * tried on a copy of the game first, so they keep to its gravity, locking and handling, whatever those are.
 */
export function inputsFor(game: Game, moves: readonly Move[], pace: Pace): Input[] {
  return rehearse(game, moves, pace).inputs;
}

/** The move that `inputsFor` would play, if it is one of them. */
export function bestInReach(game: Game, moves: readonly Move[], pace: Pace): Move | undefined {
  const { lock } = rehearse(game, moves, pace);
  return lock && moves[rankOf(game, moves, lock, lock.spin)];
}

function rehearse(game: Game, moves: readonly Move[], { waitMs, keyMs }: Pace): Rehearsal {
  const start = new Rehearsal(game, Math.max(keyMs, repeatMs(game)));
  advance(start.game, game.time + waitMs);
  if (!start.piece) return start;
  const direct = moves.length > 0 ? playDirectly(start.fork(), moves[0]) : null;
  return direct ?? findWay(start, moves) ?? start.finish();
}

/** The place in `moves` of a lock, or their number if it is none of them. */
function rankOf({ rules }: Game, moves: readonly Move[], at: Location, spin: Spin): number {
  const rank = moves.findIndex(
    ({ placement }) =>
      placement.piece === at.piece &&
      (placement.spin === 'none' || placement.spin === spin) &&
      sameCells(rules, placement, at),
  );
  return rank < 0 ? moves.length : rank;
}

/** Plays the shortest keys as if there were no gravity, which mostly works. */
export function playDirectly(rehearsal: Rehearsal, move: Move): Rehearsal | null {
  if (move.hold) rehearsal.tap('hold');
  const { game, piece } = rehearsal;
  if (piece?.piece !== move.placement.piece) return null;
  // A joystick's Down locks the piece that it lands, so there the last row is left to gravity.
  const locksOnLanding = game.rules.controls.kind === 'joystick' && downLocks(game);
  const keys =
    keysTo(game.rules, game.board, piece, move.placement, { slides: false, tucks: false }) ??
    keysTo(game.rules, game.board, piece, move.placement, { slides: false, sinks: !locksOnLanding });
  if (!keys) return null;
  const isUrgent = game.config.gravity && game.rules.controls.kind !== 'timed';
  for (const { action, held } of isUrgent ? tapTogether(rehearsal, keys) : keys) {
    const isLastRow = locksOnLanding && game.config.gravity && !fits(game.board, piece.shape, piece.x, piece.y - 2);
    if (action === 'down') rehearsal.sink(held ? game.board.rows.length : 1, !isLastRow);
    else if (action !== 'drop') rehearsal.tap(action);
  }
  const { lock } = rehearsal.finish();
  return lock && rankOf(game, [move], lock, lock.spin) === 0 ? rehearsal : null;
}

/** Taps the turns and shifts that the keys begin with in pairs, one for each hand. Returns the keys that are left. */
function tapTogether(rehearsal: Rehearsal, keys: readonly Keystroke[]): readonly Keystroke[] {
  const count = keys.findIndex(({ action }) => action === 'down' || action === 'drop');
  const actions = keys.slice(0, count < 0 ? keys.length : count).map(({ action }) => action);
  const shifts: Action[] = actions.filter((action) => action === 'left' || action === 'right');
  const turns = actions.filter((action) => !shifts.includes(action));
  while (turns.length + shifts.length > 0) rehearsal.tap(...turns.splice(0, 1), ...shifts.splice(0, 1));
  return keys.slice(actions.length);
}

/** A breadth-first search in the running game, for the best-ranked move that there is time for. */
function findWay(start: Rehearsal, moves: readonly Move[]): Rehearsal | null {
  const queue = [start];
  if (moves.some(({ hold }) => hold)) queue.push(start.fork().tap('hold'));
  const chords = chordsOf(start.game);
  const seen = new Set<string>();
  let best: Rehearsal | null = null;
  let bestRank = moves.length;
  for (const rehearsal of queue) {
    const { game, piece } = rehearsal;
    if (piece) {
      const position = `${piece.piece} ${piece.rotation} ${piece.x} ${piece.y} ${judgeSpin(game.rules, game.board, piece)}`;
      if (seen.has(position) || seen.size >= MOST_POSITIONS) continue;
      seen.add(position);
      queue.push(...stepsFrom(rehearsal, piece, chords));
      const landing = { ...piece, y: landingY(game.board, piece.shape, piece.x, piece.y) };
      if (rankOf(game, moves, landing, judgeSpin(game.rules, game.board, piece)) >= bestRank) continue;
    }
    const done = piece ? rehearsal.fork().finish() : rehearsal;
    const rank = done.lock ? rankOf(game, moves, done.lock, done.lock.spin) : moves.length;
    if (rank < bestRank) [best, bestRank] = [done, rank];
    if (bestRank === 0) break;
  }
  return best;
}

/** The keys to try at one moment. Against gravity, one hand shifts while the other turns. */
export function chordsOf({ rules, config }: Game): Action[][] {
  const shifts: Action[] = ['left', 'right'];
  const pairs = config.gravity ? shifts.flatMap((shift) => rules.turns.map((turn) => [turn, shift])) : [];
  return [...[...rules.turns, ...shifts].map((action) => [action]), ...pairs];
}

function stepsFrom(rehearsal: Rehearsal, { shape, y }: Falling, chords: readonly Action[][]): Rehearsal[] {
  const { board, config } = rehearsal.game;
  // Above the stack, one row is as good as another.
  const rows = Math.max(1, y + shape.bottom - stackHeight(board) - 1);
  const steps = chords.map((chord) => rehearsal.fork().tap(...chord));
  steps.push(rehearsal.fork().sink(board.rows.length, true), rehearsal.fork().sink(rows, true));
  if (config.gravity && rows === 1) steps.push(rehearsal.fork().sink(1, false));
  return steps;
}
