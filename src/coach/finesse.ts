import type { Action, Input } from '../engine/action.ts';
import { type Board, fits } from '../engine/board.ts';
import type { LogEntry } from '../engine/log.ts';
import { type Location, shapesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { type Game, isOver } from '../engine/state.ts';
import { configOf, type Setup } from '../modes/setup.ts';
import { type Keystroke, keysTo, type Ways } from '../movegen/keys.ts';
import { type Placement, spawnLocation } from '../movegen/placements.ts';
import { gesturesFor, keyboardFor } from './device.ts';
import { type Placed, Tracer } from './trace.ts';

const HEADROOM = 3;

/** How well one piece was steered. */
export interface Finesse {
  /** Presses beyond the fewest possible. */
  readonly extra: number;
  /** The shortest way, up to the press that locks. */
  readonly keys: readonly Keystroke[];
}

/** Only shifts and turns count: how a piece comes down, and whether it was held, is the player's taste. */
function steers(action: Action): boolean {
  return action !== 'down' && action !== 'drop' && action !== 'hold';
}

/** One shift or turn. An instant one was let go in the same millisecond, which no finger on a key can do. */
interface Press {
  readonly action: Action;
  readonly isInstant: boolean;
}

function pressesIn(inputs: readonly Input[]): Press[] {
  return inputs.flatMap(({ action, down, time }, index) => {
    const next = inputs.at(index + 1);
    return down && steers(action) ? { action, isInstant: next?.action === action && next.time === time } : [];
  });
}

/** Instant steps one way are one action: a drag, or a held key in a terminal that reports only its repeats. */
function countActions(presses: readonly Press[]): number {
  const goesOn = ({ action }: Press, before?: Press): boolean =>
    (action === 'left' || action === 'right') && before?.action === action && before.isInstant;
  return presses.filter((press, index) => !goesOn(press, presses[index - 1])).length;
}

/** A soft drop and a slide along the stack may save a press, but is slower, so a plain drop comes first. */
export function bestKeys(
  rules: Rules,
  board: Board,
  from: Location,
  target: Placement,
  ways: Ways,
): Keystroke[] | null {
  const shape = shapesOf(rules.shapes)[from.piece][from.rotation];
  // Under a low ceiling, a piece must come down a little before it has room to turn.
  for (let rows = 0; rows <= HEADROOM && fits(board, shape, from.x, from.y - rows); rows++) {
    const keys = keysTo(rules, board, { ...from, y: from.y - rows }, target, { ...ways, tucks: false });
    if (keys) return [...Array.from({ length: rows }, () => ({ action: 'down', held: false }) as const), ...keys];
  }
  return keysTo(rules, board, from, target, ways);
}

/** Judges a piece by the device that its inputs came from, so a log alone gives the same count as live play. */
export function finesseOf({ before: { rules, board }, firstRotation, inputs, lock }: Placed): Finesse {
  const presses = pressesIn(inputs);
  const device = presses.some(({ isInstant }) => isInstant) ? gesturesFor(rules) : keyboardFor(rules);
  const from = spawnLocation(rules, board, lock.piece, rules.spawn.state === 'random' ? firstRotation : 0);
  // Only under this lock does a held Down leave time for a tuck.
  const sinks = rules.lock.kind === 'move-reset';
  const keys = from && bestKeys(rules, board, from, lock, { ...device, sinks });
  if (!keys) return { extra: 0, keys: [] };
  const fewest = keys.flatMap(({ action }) => (steers(action) ? { action, isInstant: device.drags } : []));
  // A key held over from the piece before can do with fewer presses than the fewest, which counts as none.
  return { extra: Math.max(0, countActions(presses) - countActions(fewest)), keys };
}

/** Counts a game's extra presses as it is played. */
export class FinesseCount {
  extra = 0;
  /** The pieces judged, and those of them that took extra presses. */
  pieces = 0;
  faults = 0;
  /** The latest piece's. */
  latest: Finesse | null = null;
  readonly #tracer: Tracer;

  constructor(setup: Setup) {
    this.#tracer = new Tracer(configOf(setup));
  }

  /**
   * Catches up with a session, and returns the total. A piece that locks by itself counts from the next
   * input on, since until then a late one could still change where it went.
   */
  update({ entries, game }: { readonly entries: readonly LogEntry[]; readonly game: Game }): number {
    for (const placed of this.#tracer.follow(entries, isOver(game) ? game.time : null)) {
      this.latest = finesseOf(placed);
      this.extra += this.latest.extra;
      this.pieces++;
      this.faults += Math.sign(this.latest.extra);
    }
    return this.extra;
  }
}
