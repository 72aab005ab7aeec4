import { fullRow, makeBoard } from '../engine/board.ts';
import { garbageMeter } from '../engine/garbage.ts';
import { cellsAt, type Piece, type Point, type Shape } from '../engine/piece.ts';
import { resultOf } from '../engine/result.ts';
import type { Spin } from '../engine/spin.ts';
import { type Ending as AnyEnding, activePiece, type Game, previews } from '../engine/state.ts';
import { type Outcome, outcomeOf } from '../scenario/run.ts';

// A game as other people's programs see it, through the library or the arena: plain data, with rows as text.

/** How a game ended. Only a seat in a match can forfeit. */
export type Ending = Exclude<AnyEnding, 'forfeit'>;

/** Where a game stands, as plain data that later moves leave alone. */
export interface GameState extends Outcome {
  readonly width: number;
  /** The rows inside the frame. */
  readonly height: number;
  /** The pieces that the rule set shows coming. */
  readonly next: readonly Piece[];
  readonly time: number;
  readonly grade: string | null;
  readonly ending: Ending | null;
}

/** A place where a piece can lock. */
export interface Placement {
  readonly piece: Piece;
  /** Whether the piece is the one that a hold brings. */
  readonly hold: boolean;
  /** Sorted by x and then y. */
  readonly cells: readonly Point[];
  readonly spin: Spin;
  readonly lines: number;
  /** The board after the lock and its clear, before any garbage rises. */
  readonly board: readonly string[];
}

/** What a player can see. It tells nothing of the pieces beyond the previews. */
export interface View extends GameState {
  readonly canHold: boolean;
  /** The clears in a row so far, less one: -1 if the last piece cleared nothing. */
  readonly combo: number;
  /** Whether the next quad or spin would be back-to-back. */
  readonly backToBack: boolean;
  /** Garbage rows on their way. */
  readonly incoming: number;
  readonly placements: readonly Placement[];
}

/** The search's `Move`, written out so that the library's declarations need none of the search's types. */
interface Move {
  readonly hold: boolean;
  readonly placement: { piece: Piece; rotation: number; x: number; y: number; spin: Spin };
}

export function stateOf(game: Game): GameState {
  const { width, height } = game.rules.field;
  const { time, grade, ending } = resultOf(game);
  const rest = { width, height, next: previews(game), time, grade, ending: ending as Ending | null };
  return Object.assign(outcomeOf(game), rest);
}

export function playerView(game: Game, moves: readonly Move[]): View {
  const { ready, waiting } = garbageMeter(game);
  const state = stateOf(game);
  return Object.assign(state, {
    canHold: game.rules.hold && !game.holdUsed && activePiece(game) !== null,
    combo: game.combo,
    backToBack: game.backToBackReady,
    incoming: ready + waiting,
    placements: describeMoves(game, moves, state.board),
  });
}

export function describeMoves(
  game: Game,
  moves: readonly Move[],
  now: readonly string[] = makeBoard(game.board),
): Placement[] {
  const { board, shapes } = game;
  const full = fullRow(board);
  const empty = '.'.repeat(board.width);
  // The rows as text, top first, with empty ones above them up to the top of the field.
  const texts = Array<string>(board.rows.length - now.length)
    .fill(empty)
    .concat(now);
  const placements: Placement[] = [];
  let drawing: Drawing | undefined;
  for (const { hold, placement } of moves) {
    const { piece, rotation, x, y, spin } = placement;
    if (drawing?.piece !== piece || drawing.rotation !== rotation) drawing = drawingOf(piece, shapes[piece], rotation);
    const { shape, runs } = drawing;
    const height = Math.max(now.length, y + shape.top + 1);
    let rows = texts.slice(texts.length - height);
    for (const { dx, dy, text } of runs) {
      const row = rows[height - 1 - y - dy];
      rows[height - 1 - y - dy] = row.slice(0, x + dx) + text + row.slice(x + dx + text.length);
    }
    let lines = 0;
    for (let index = 0; index < shape.masks.length; index++) {
      if ((board.rows[y + shape.bottom + index] | (shape.masks[index] << (x + shape.left))) === full) lines++;
    }
    if (lines > 0) {
      rows = rows.filter((row) => row.includes('.'));
      while (rows[0] === empty) rows.shift();
    }
    placements.push({ piece, hold, cells: cellsAt(shape, x, y), spin, lines, board: rows });
  }
  return placements;
}

/** A shape with its cells sorted by x and then y, and the text of each run of them along a row. */
interface Drawing {
  readonly piece: Piece;
  readonly rotation: number;
  readonly shape: Shape;
  readonly runs: readonly { readonly dx: number; readonly dy: number; readonly text: string }[];
}

const drawings = new WeakMap<Shape, Drawing>();

function drawingOf(piece: Piece, rotations: readonly Shape[], rotation: number): Drawing {
  const shape = rotations[rotation];
  let drawing = drawings.get(shape);
  if (!drawing) {
    const has = (dx: number, dy: number): boolean => shape.cells.some((cell) => cell[0] === dx && cell[1] === dy);
    const textFrom = (dx: number, dy: number): string => (has(dx, dy) ? piece + textFrom(dx + 1, dy) : '');
    drawing = {
      piece,
      rotation,
      shape: { ...shape, cells: shape.cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]) },
      runs: shape.cells.filter(([dx, dy]) => !has(dx - 1, dy)).map(([dx, dy]) => ({ dx, dy, text: textFrom(dx, dy) })),
    };
    drawings.set(shape, drawing);
  }
  return drawing;
}

/** The move that a program means by `chosen`, which may be a copy of a placement, or anything at all. */
export function findMove<Found extends Move>(game: Game, moves: readonly Found[], chosen: unknown): Found | undefined {
  const { piece, hold, cells }: Partial<Placement> = Object(chosen);
  if (!Array.isArray(cells)) return undefined;
  return moves.find(({ hold: isHeld, placement: at }) => {
    if (at.piece !== piece || isHeld !== Boolean(hold)) return false;
    const own = game.shapes[at.piece][at.rotation].cells;
    const isChosen = (offset: Point): boolean =>
      cells.some((cell) => cell?.[0] === at.x + offset[0] && cell[1] === at.y + offset[1]);
    return own.length === cells.length && own.every(isChosen);
  });
}
