import type { Handling } from './action.ts';
import type { Board } from './board.ts';
import type { Clear, PieceClearKind } from './clear.ts';
import type { Goal } from './goal.ts';
import type { Location, Piece, Shape, Shapes } from './piece.ts';
import type { Random } from './random.ts';
import type { Dealer, Deck } from './randomizer.ts';
import type { Rules } from './rules.ts';
import type { LastMove } from './spin.ts';

/** All that fixes a game besides its inputs. */
export interface GameConfig {
  readonly rules: Rules;
  readonly goal: Goal;
  readonly seed: number;
  readonly startLevel: number;
  readonly handling: Handling;
  /** Without gravity nothing falls or locks until the player says so. */
  readonly gravity: boolean;
  /** Milliseconds before the first piece. The clock starts this far below zero. */
  readonly countdown: number;
  readonly position: Position | null;
}

/** A start other than the rule set's board and random pieces. */
export interface Position {
  /** Rows top first, as `parseBoard` reads them. */
  readonly board: readonly string[];
  readonly queue: readonly Piece[];
  readonly hold: Piece | null;
  /** What follows the queue's last piece. */
  readonly afterQueue: 'random' | 'end';
}

// biome-ignore format: a list
export const ENDINGS = ['finished', 'time-up', 'block-out', 'lock-out', 'push-out', 'out-of-pieces', 'forfeit'] as const;
export type Ending = (typeof ENDINGS)[number];

export type Phase = { readonly kind: 'countdown' } | Falling | Clearing | Entering | Over;

/** The piece in play. */
export interface Falling extends Location {
  readonly kind: 'falling';
  readonly rotations: readonly Shape[];
  shape: Shape;
  lastMove: LastMove;
  /** Progress towards the next row of gravity, and the time up to which it is counted. */
  fall: number;
  fallTime: number;
  rowsFallen: number;
  /** Rows that the player pushed it down. */
  rowsPushed: number;
  lockTimer: number;
  lockResets: number;
  lowestRow: number;
  /** Upward kicks since it reached that row. */
  lifts: number;
}

/** The delay after a clear. The rows are already gone from the game's board; `before` still has them. */
export interface Clearing {
  readonly kind: 'clearing';
  readonly rows: readonly number[];
  readonly before: Board;
  /** The frame of the lock, and the delay's last frame. */
  readonly from: number;
  readonly until: number;
  readonly entryFrames: number;
}

/** The wait for the next piece: the frames after `from`, up to `until`. */
interface Entering {
  readonly kind: 'entering';
  readonly from: number;
  readonly until: number;
}

interface Over {
  readonly kind: 'over';
  readonly ending: Ending;
  /** The frame in which it ended. Boards that top out in the same one have drawn. */
  readonly frame: number;
}

/** The state of the player's keys. Masks are made of `BIT`. */
export interface Keys {
  held: number;
  /** Presses not yet acted on: those of this frame, or those waiting for a piece. */
  pending: number;
  /** The direction that repeats (-1, 0 or 1), and when it was pressed. */
  direction: number;
  directionSince: number;
  /** Timed controls: when the direction and Down next repeat, and until when a hard drop is ignored. */
  shiftAt: number;
  stepAt: number;
  guardUntil: number;
  /** Timed controls: whether an ARR of 0 has set in, and whether Down is acting on this piece. */
  sliding: boolean;
  pushing: boolean;
  /** Sampled controls: the keys down at the latest sample, and frames that the direction has charged. */
  sampled: number;
  charge: number;
  /** Joypad: the soft drop's beat, its unbroken steps, and the frames left of the first piece's wait. */
  softBeat: number;
  softSteps: number;
  hover: number;
}

interface GarbageBatch {
  readonly rows: number;
  readonly hole: number;
  readonly readyFrame: number;
}

export interface Garbage {
  /** Made on first use, since most games have no garbage. */
  random: Random | null;
  incoming: GarbageBatch[];
  /** The rows of each attack that this board has sent, less those that crossed one coming the other way. */
  sent: number[];
  /** When it sent the latest. */
  sentAt: number;
  /** Garbage rows so far: cancelled by attacks, raised onto the board, and cleared from it. */
  cancelled: number;
  entered: number;
  dug: number;
  lastHole: number;
}

export interface Stats {
  presses: number;
  attack: number;
  clears: Partial<Record<PieceClearKind, number>>;
  backToBacks: number;
  perfectClears: number;
  bestCombo: number;
  /** The time of every tenth line, up to the hundredth. */
  splits: number[];
}

/** Counts that are only shown. They are no part of a game's hash. */
export interface Tally {
  /** How many of each piece have left the queue, in the order of `LETTERS`. The list grows as far as it must. */
  readonly dealt: number[];
  /** How many have since the latest I. */
  drought: number;
  /** The time at which each section of a hundred levels ended. */
  readonly sections: number[];
}

export interface Game {
  readonly config: GameConfig;
  readonly rules: Rules;
  readonly shapes: Shapes;
  readonly deck: Deck;
  readonly board: Board;
  readonly dealer: Dealer;
  /** Pieces to come. It may hold more than the rule set shows. */
  readonly queue: Piece[];
  readonly keys: Keys;
  readonly garbage: Garbage;
  readonly stats: Stats;
  readonly tally: Tally;
  phase: Phase;
  /** Whole milliseconds of play. It stops when the game ends. */
  time: number;
  /** The frame in progress. */
  frame: number;
  hold: Piece | null;
  holdUsed: boolean;
  /** How many pieces have left the queue. */
  taken: number;
  score: number;
  lines: number;
  level: number;
  pieces: number;
  combo: number;
  /** Whether the next quad or spin would be back-to-back. */
  backToBackReady: boolean;
  /** How many back-to-backs in a row there have been. */
  backToBackRun: number;
  /** The combo factor of product scoring. */
  comboFactor: number;
  gradeChecksPassed: number;
  /** What has happened since the caller last took them, or `null` if nobody listens. */
  events: GameEvent[] | null;
}

export interface LockEvent extends Clear, Readonly<Location> {
  readonly kind: 'lock';
  readonly time: number;
  /** 1 for the game's first piece. */
  readonly number: number;
  /** The rows that cleared, as they were numbered before. */
  readonly rows: readonly number[];
  readonly points: number;
  readonly attack: number;
}

export type GameEvent =
  | { readonly kind: 'spawn'; readonly piece: Piece }
  | { readonly kind: 'shift' }
  | { readonly kind: 'turn' }
  | { readonly kind: 'hold' }
  /** A hard drop, just before its lock. */
  | { readonly kind: 'drop'; readonly rows: number }
  | LockEvent
  | { readonly kind: 'level'; readonly level: number }
  | { readonly kind: 'garbage'; readonly rows: number }
  /** An opponent's attack was taken in, and so many of its rows are now on the meter. */
  | { readonly kind: 'incoming'; readonly from: number; readonly rows: number }
  /** This board's own attacks cancelled so many incoming rows. */
  | { readonly kind: 'cancel'; readonly rows: number }
  | { readonly kind: 'over'; readonly ending: Ending };

export function endGame(game: Game, ending: Ending): void {
  game.phase = { kind: 'over', ending, frame: game.frame };
  game.events?.push({ kind: 'over', ending });
}

export function isOver(game: Game): boolean {
  return game.phase.kind === 'over';
}

export function activePiece({ phase }: Game): Falling | null {
  return phase.kind === 'falling' ? phase : null;
}

/** The pieces that the player can see coming. */
export function previews(game: Game): Piece[] {
  return game.queue.slice(0, game.rules.previews);
}
