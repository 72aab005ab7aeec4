import type { Action, Turn } from '../engine/action.ts';
import { type Board, fits, landingY } from '../engine/board.ts';
import { type Location, type Shape, shapesOf } from '../engine/piece.ts';
import { findKick, isDeepKick, kickOffsets, rotationAfter } from '../engine/rotation.ts';
import type { Rules } from '../engine/rules.ts';
import { judgeSpin, type LastMove } from '../engine/spin.ts';
import { sameOutline } from './geometry.ts';
import type { Placement } from './spot.ts';

/** One press. A `held` key stays down until the piece stops at a wall, the stack or the floor. */
export interface Keystroke {
  readonly action: Action;
  readonly held: boolean;
}

/** The ways in which a piece may be moved. */
export interface Ways {
  /** Whether left and right may be held. */
  readonly slides?: boolean;
  /** Whether the piece may be steered after it has come down, and whether Down may be held for that. */
  readonly tucks?: boolean;
  readonly sinks?: boolean;
  /** Whether Down may be tapped, which stops the piece in mid-air. */
  readonly stops?: boolean;
  /** Whether a run of steps left or right counts as one press. */
  readonly drags?: boolean;
  readonly turns?: readonly Turn[];
}

/** A place on the way, and the press that led there. */
interface Step extends Location {
  readonly lastMove: LastMove;
  readonly key: Keystroke | null;
  readonly previous: Step | null;
}

const LAST_MOVES: readonly LastMove[] = ['other', 'turn', 'deep-kick'];

/** For each row, column, rotation and last move, the number of the latest search that came there. */
const seenIn = new Float64Array(64 * 32 * 4 * 4);
let searches = 0;
const tap = (action: Action): Keystroke => ({ action, held: false });
const held = (action: Action): Keystroke => ({ action, held: true });

/**
 * The fewest presses that lock a piece in the target's cells, with its spin if it has one, or `null` if none do.
 * Gravity plays no part.
 */
export function keysTo(
  rules: Rules,
  board: Board,
  from: Location,
  target: Placement,
  { slides = true, tucks = true, sinks = true, stops = true, drags = false, turns = rules.turns }: Ways = {},
): Keystroke[] | null {
  const shapes = shapesOf(rules.shapes)[from.piece];
  // Of equally short sequences, the first in this order wins: turns before shifts, and both before Down.
  const keys = turns.map(tap);
  keys.push(tap('left'), tap('right'));
  if (slides && !drags) keys.push(held('left'), held('right'));
  if (tucks && sinks) keys.push(held('down'));
  if (tucks && stops) keys.push(tap('down'));
  const goal = shapesOf(rules.shapes)[target.piece][target.rotation];
  const wantsSpin = target.spin !== 'none';
  const identify = ({ rotation, x, y, lastMove }: Step): number =>
    ((((y + shapes[rotation].bottom) * 32 + x + shapes[rotation].left) * 4 + rotation) << 2) +
    (wantsSpin ? LAST_MOVES.indexOf(lastMove) : 0);

  const steps: Step[] = [stepTo(from, from.rotation, from.x, from.y, 'other', null, null)];
  seenIn[identify(steps[0])] = ++searches;
  let best: Keystroke[] | null = null;
  for (const step of steps) {
    const shape = shapes[step.rotation];
    const isLocked = locksOnTouch(rules, board, shape, step);
    const y = target.y + goal.bottom - shape.bottom;
    const isThere =
      step.x + shape.left === target.x + goal.left &&
      sameOutline(shape, goal) &&
      landingY(board, shape, step.x, step.y) === y &&
      (!wantsSpin || (y === step.y && judgeSpin(rules, board, { ...step, shape }) === target.spin));
    if (isThere) {
      const path = keysUpTo(step);
      // A move that lands the piece under touch locking needs no further press, so it may yet beat `best`.
      if (isLocked) return best && best.length <= path.length ? best : path;
      best ??= [...path, rules.hardDrop ? tap('drop') : held('down')];
      if (rules.lock.kind !== 'touch') return best;
    }
    if (isLocked || best) continue;
    for (const key of keys) {
      const goesOn = drags && (key.action === 'left' || key.action === 'right');
      let next = press(rules, board, shapes, step, key);
      while (next) {
        const place = identify(next);
        if (seenIn[place] !== searches) steps.push(next);
        seenIn[place] = searches;
        next = goesOn && !locksOnTouch(rules, board, shape, next) ? press(rules, board, shapes, next, key) : null;
      }
    }
  }
  return best;
}

function stepTo(
  { piece }: Location,
  rotation: number,
  x: number,
  y: number,
  lastMove: LastMove,
  key: Keystroke | null,
  previous: Step | null,
): Step {
  return { piece, rotation, x, y, lastMove, key, previous };
}

function press(rules: Rules, board: Board, shapes: readonly Shape[], step: Step, key: Keystroke): Step | null {
  const { action } = key;
  const shape = shapes[step.rotation];
  if (action === 'cw' || action === 'ccw' || action === 'flip') {
    const rotation = rotationAfter(step.rotation, action, shapes.length);
    const index = findKick(board, rules.kicks, step, shapes, rotation);
    if (index < 0) return null;
    const [dx, dy] = kickOffsets(rules.kicks, step.piece, step.rotation, rotation)[index];
    const lastMove = isDeepKick(rules.kicks, action, index) ? 'deep-kick' : 'turn';
    return stepTo(step, rotation, step.x + dx, step.y + dy, lastMove, key, step);
  }
  const dx = action === 'left' ? -1 : action === 'right' ? 1 : 0;
  const dy = action === 'down' ? -1 : 0;
  let { x, y } = step;
  while (fits(board, shape, x + dx, y + dy)) {
    x += dx;
    y += dy;
    if (!key.held || locksOnTouch(rules, board, shape, { x, y })) break;
  }
  return x === step.x && y === step.y ? null : stepTo(step, step.rotation, x, y, 'other', key, step);
}

function locksOnTouch(rules: Rules, board: Board, shape: Shape, { x, y }: Pick<Location, 'x' | 'y'>): boolean {
  return rules.lock.kind === 'touch' && !fits(board, shape, x, y - 1);
}

function keysUpTo({ key, previous }: Step): Keystroke[] {
  const keys = previous ? keysUpTo(previous) : [];
  if (key) keys.push(key);
  return keys;
}
