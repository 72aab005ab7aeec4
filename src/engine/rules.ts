import type { Action, Turn } from './action.ts';
import type { Piece, Point, ShapeTable } from './piece.ts';

/** A whole rule set: plain data, in parts that vary independently. */
export interface Rules {
  readonly name: string;
  readonly field: Field;
  readonly shapes: ShapeTable;
  readonly spawn: Spawn;
  /** The board at the start, top row first. It is left out while it is empty. */
  readonly start?: readonly string[];
  readonly turns: readonly Turn[];
  readonly kicks: Kicks;
  readonly randomizer: Randomizer;
  readonly previews: number;
  readonly hold: boolean;
  readonly hardDrop: boolean;
  readonly ghost: Ghost;
  /** It is left out while the stack is shown. */
  readonly stack?: Stack;
  readonly controls: Controls;
  readonly gravity: Gravity;
  readonly lock: Lock;
  readonly clearDelay: ClearDelay;
  readonly entryDelay: EntryDelay;
  readonly scoring: Scoring;
  /** Whether every piece can spin, where the scoring knows spins. It is left out while it is off. */
  readonly allSpin?: boolean;
  readonly levels: Levels;
  readonly grades: Grades;
  readonly ending: EndingRules;
  readonly attack: AttackTable;
  readonly garbage: GarbageRules;
  /** How the set presents itself. The engine reads none of these. */
  readonly skin: SkinName;
  /** `#rrggbb` for any of its pieces, in place of the skin's. */
  readonly colors?: Readonly<Record<Piece, string>>;
  readonly keys: OwnKeys;
}

export const SKIN_NAMES = ['ink', 'tetrix', 'pivot', 'console', 'course', 'wide', 'modern', 'nes', 'arcade'] as const;
export type SkinName = (typeof SKIN_NAMES)[number];

/** Keys that come with the set, as `KeyboardEvent.code` values. `null` leaves it to the player's. */
export type OwnKeys = Readonly<Partial<Record<Action, readonly string[]>>> | null;

/** `[from, value]` pairs in rising order: each value holds until the next pair. */
export type Steps = readonly (readonly [from: number, value: number])[];

export interface Field {
  readonly width: number;
  /** Rows inside the frame. */
  readonly height: number;
  /** Rows above the frame that hold cells all the same. */
  readonly hidden: number;
  /** How many of the hidden rows are drawn. */
  readonly peek: number;
}

export interface Spawn {
  readonly x: number;
  readonly y: number;
  /** Pieces that start beside the others. */
  readonly nudge: Readonly<Record<Piece, Point>>;
  readonly state: 'first' | 'random';
  /** Whether a new piece at once moves down a row, if it can. */
  readonly stepDown: boolean;
}

export type Kicks =
  | { readonly kind: 'none' }
  | { readonly kind: 'srs' }
  | { readonly kind: 'srs-plus' }
  | { readonly kind: 'ars' }
  /** The same offsets for every piece and turn. */
  | { readonly kind: 'list'; readonly offsets: readonly Point[] };

/** A piece's chance, or its copies in the bag. A weight of 1 is left out. */
type PieceWeights = Readonly<Record<Piece, number>>;

export type Randomizer =
  | { readonly kind: 'uniform'; readonly weights?: PieceWeights }
  | { readonly kind: 'bag'; readonly weights?: PieceWeights }
  /** Draws once more when it would repeat a piece. */
  | { readonly kind: 'reroll' }
  /** Draws up to `tries` times for a piece that is not among the last `size`. */
  | { readonly kind: 'history'; readonly size: number; readonly tries: number };

type Ghost =
  { readonly kind: 'never' } | { readonly kind: 'always' } | { readonly kind: 'below-level'; readonly level: number };

/** Under `fade`, a piece's cells vanish from view `frames` after it locks. */
type Stack = { readonly kind: 'shown' } | { readonly kind: 'fade'; readonly frames: number };

type Controls = TimedControls | JoypadControls | JoystickControls;

/** Each press acts at its own millisecond, and repeats at the player's handling. */
export interface TimedControls {
  readonly kind: 'timed';
  readonly down: DownKey;
  /** Whether a hold or turn pressed between pieces waits for the next one. */
  readonly initialMoves: boolean;
}

export type DownKey =
  /** A row on the press, again after `delayMs`, then every `everyMs`. */
  | { readonly kind: 'repeat'; readonly delayMs: number; readonly everyMs: number }
  /** While held, a row takes at most `ms`. */
  | { readonly kind: 'period'; readonly ms: number }
  /** While held, gravity is multiplied by the player's soft-drop factor. */
  | { readonly kind: 'factor' };

/** Sampled once a frame as on the NES, with wall charge. All figures are frames. */
export interface JoypadControls {
  readonly kind: 'joypad';
  readonly das: number;
  readonly repeat: number;
  readonly firstPieceDelay: number;
}

/** Sampled once a frame as in the arcade, with initial rotation. `das` is in frames. */
export interface JoystickControls {
  readonly kind: 'joystick';
  readonly das: number;
}

export type Gravity =
  /** A row takes `ms / (level + 1)`. */
  | { readonly kind: 'harmonic'; readonly ms: number }
  /** A row takes `ms - stepMs × level`, and at least `leastMs`. */
  | { readonly kind: 'linear'; readonly ms: number; readonly stepMs: number; readonly leastMs: number }
  /** Frames a row, by level. */
  | { readonly kind: 'frames'; readonly table: Steps }
  /** Rows a frame in parts of `unit`, by level. */
  | { readonly kind: 'rate'; readonly unit: number; readonly table: Steps };

type Lock =
  /** The instant that the piece cannot fall. */
  | { readonly kind: 'touch' }
  /** When gravity or Down finds it blocked. */
  | { readonly kind: 'blocked' }
  /** After `frames` on the ground; a move restarts them, `resets` times. */
  | { readonly kind: 'move-reset'; readonly frames: number; readonly resets: number }
  /** After `frames` on the ground, or on Down; only falling restarts them. */
  | { readonly kind: 'step-reset'; readonly frames: number };

/** `frames`, counted from the next frame whose number is a multiple of `align`. */
interface ClearDelay {
  readonly frames: number;
  readonly align: number;
}

type EntryDelay =
  | { readonly kind: 'frames'; readonly frames: number }
  /** As long as one row of gravity takes. */
  | { readonly kind: 'gravity' }
  /** Frames by the row of the locked piece's origin. */
  | { readonly kind: 'height'; readonly table: Steps };

/** Values for one line at once, for two, and so on. The last holds for any more. */
export type ByLines = readonly number[];

/** One thing that a lock scores. docs/rule-files.md says how each is counted. */
export type Term = { readonly timesLevel?: boolean } & (
  | { readonly per: 'clear'; readonly points: ByLines }
  | { readonly per: 'piece' | 'dropRow' | 'downRow' | 'fallRow' | 'perfect' | 'hole'; readonly points: number }
);

export type Scoring =
  | { readonly kind: 'lines'; readonly points: ByLines }
  | { readonly kind: 'fall'; readonly piece: number; readonly row: number; readonly line: number }
  /** Points times the new level plus one, and a point for each row pushed down. */
  | { readonly kind: 'lines-by-level'; readonly points: ByLines }
  /** Spins, back-to-back, combos and perfect clears. */
  | { readonly kind: 'guideline' }
  /** Level, rows pushed, lines, combo and bravo, multiplied together. */
  | { readonly kind: 'product' }
  | { readonly kind: 'sum'; readonly terms: readonly Term[] };

/** `maxStart` is the highest level that a player may start on. */
export type Levels =
  | { readonly kind: 'fixed' }
  /** `first` is left out while it is 0. */
  | { readonly kind: 'pieces'; readonly first?: number; readonly every: number; readonly maxStart: number }
  | { readonly kind: 'lines'; readonly first: number; readonly every: number; readonly maxStart: number }
  /** One more for each figure that the score has reached. It never falls. */
  | { readonly kind: 'score'; readonly first: number; readonly at: readonly number[] }
  /** Every ten lines, after a first change that comes later from a high start. */
  | { readonly kind: 'transition'; readonly maxStart: number }
  /** One for each piece and line. Only a clear passes a hundred, and `last` completes the game. */
  | { readonly kind: 'sections'; readonly last: number };

export type Grades = { readonly kind: 'none' } | ScoreGrades;

export interface ScoreGrades {
  readonly kind: 'score';
  readonly ladder: readonly (readonly [score: number, grade: string])[];
  /** The grade for completing the game with every check passed. */
  readonly master: string;
  readonly checks: readonly { readonly level: number; readonly score: number; readonly frames: number }[];
}

/** Ways to end besides a new piece that overlaps the stack. */
interface EndingRules {
  /** The game ends if one of these is filled once full rows are gone. */
  readonly cells: readonly Point[];
  /** Whether locking a piece wholly above the frame ends the game. */
  readonly lockOut: boolean;
  /** The lines that finish a marathon, unless the player picks endless. */
  readonly lines: number | null;
  /** The score that does. It is left out where there is none. */
  readonly score?: number;
}

/** The garbage rows that a clear sends. */
export interface AttackTable {
  /** By the lines cleared: plainly, with a mini T-spin, and with a T-spin. */
  readonly lines: ByLines;
  readonly mini: ByLines;
  readonly spin: ByLines;
  /** Extra rows for each clear of a combo. The last goes on for ever. */
  readonly combo: readonly number[];
  /** How many percent each clear of a combo adds to the clear's own rows. It is left out while it is 0. */
  readonly comboPercent?: number;
  readonly backToBack: number;
  /** From so many back-to-backs in a row, the clear that ends them sends a row for each. Left out, none does. */
  readonly chargeFrom?: number;
  readonly perfect: number;
}

/** How an opponent's rows enter. */
interface GarbageRules {
  /** The wait from taking an attack in until its rows are ready. */
  readonly delayFrames: number;
  /** The most rows that enter after one lock. */
  readonly cap: number;
  /** The chance that the hole moves between two rows of one attack, in percent. It is left out while it is 0. */
  readonly messiness?: number;
  /** The share of a board's own attacks that comes back to it, in percent. It is left out while it is 0. */
  readonly backfire?: number;
  /** Whether an attack first cancels the rows that are coming to its sender. It is left out while it does. */
  readonly cancels?: boolean;
}

export function stepValue(table: Steps, at: number): number {
  let index = table.length - 1;
  while (index > 0 && table[index][0] > at) index--;
  return table[index][1];
}

export function valueForLines(table: ByLines, lines: number): number {
  return lines === 0 ? 0 : table[Math.min(lines, table.length) - 1];
}

/** Whether a marathon can be won, and so differs from an endless game. */
export function hasGoal({ ending }: Rules): boolean {
  return ending.lines !== null || ending.score !== undefined;
}

export function cancels({ garbage }: Rules): boolean {
  return garbage.cancels !== false;
}

export function allows(rules: Rules, action: Action): boolean {
  switch (action) {
    case 'left':
    case 'right':
    case 'down':
      return true;
    case 'drop':
      return rules.hardDrop;
    case 'hold':
      return rules.hold;
    default:
      return rules.turns.includes(action);
  }
}

export function showsGhost({ ghost }: Rules, level: number): boolean {
  return ghost.kind === 'always' || (ghost.kind === 'below-level' && level < ghost.level);
}

export function spawnOrigin({ spawn }: Pick<Rules, 'spawn'>, piece: Piece): Point {
  const nudge = spawn.nudge[piece];
  return nudge ? [spawn.x + nudge[0], spawn.y + nudge[1]] : [spawn.x, spawn.y];
}
