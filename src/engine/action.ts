/** Everything a player can do. Replays store an action by its place in this list. */
export const ACTIONS = ['left', 'right', 'down', 'drop', 'cw', 'ccw', 'flip', 'hold'] as const;
export type Action = (typeof ACTIONS)[number];

export const TURNS = ['cw', 'ccw', 'flip'] as const;
export type Turn = (typeof TURNS)[number];

/** A press or release, at a whole millisecond of play. */
export interface Input {
  readonly time: number;
  readonly action: Action;
  readonly down: boolean;
}

/** Sets of actions are bit masks. */
export const BIT = { left: 1, right: 2, down: 4, drop: 8, cw: 16, ccw: 32, flip: 64, hold: 128 } as const;

/** An action's place in `ACTIONS`, or -1. On every key's path, this is several times faster than a table by name. */
export function actionIndex(action: Action): number {
  // biome-ignore format: a table
  switch (action) {
    case 'left': return 0;
    case 'right': return 1;
    case 'down': return 2;
    case 'drop': return 3;
    case 'cw': return 4;
    case 'ccw': return 5;
    case 'flip': return 6;
    case 'hold': return 7;
    default: return -1;
  }
}

export function actionsIn(mask: number): Action[] {
  return ACTIONS.filter((action) => mask & BIT[action]);
}

/** How held keys repeat, in milliseconds. Rule sets with sampled controls keep their own timing. */
export interface Handling {
  /** From a press to its first repeat. */
  readonly das: number;
  /** Between repeats; 0 slides as far as the piece can go. */
  readonly arr: number;
  /** What Down multiplies gravity by. */
  readonly softDrop: number | 'infinite';
  /** How long a hard drop is ignored after a piece locks by itself. */
  readonly dropGuard: number;
  /** How long a held direction waits after a turn or a new piece. Off if it is 0 or missing. */
  readonly dasCut?: number;
}

export const DEFAULT_HANDLING: Handling = { das: 167, arr: 33, softDrop: 20, dropGuard: 120 };
