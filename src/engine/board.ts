import { EngineError } from './error.ts';
import { LETTERS, OTHER_LETTERS, PIECES, type Piece, type Shape } from './piece.ts';
import type { Field } from './rules.ts';

/** What a cell holds: `.` for nothing, a piece's letter, or `X` for garbage. */
export type Cell = string;
/** Games' hashes depend on this order. */
const CELLS: readonly Cell[] = ['.', ...PIECES, 'X', ...OTHER_LETTERS];
const CELL_TEXT = CELLS.join('');

export interface Board {
  readonly width: number;
  /** One mask a row, floor first, hidden rows included. Bit x is column x. */
  readonly rows: number[];
  /** Indexes into `CELLS`, row after row. Only drawing needs them. */
  readonly colours: Uint8Array;
  /** Where the stack fades: one more than the frame in which each cell locked, or 0 for one that no piece left. */
  readonly lockFrames?: number[];
}

export function createBoard({ width, height, hidden }: Field): Board {
  const rows: number[] = [];
  for (let y = 0; y < height + hidden; y++) rows.push(0);
  return { width, rows, colours: new Uint8Array(width * rows.length) };
}

export function copyBoard({ width, rows, colours, lockFrames }: Board): Board {
  const copy = { width, rows: rows.slice(), colours: colours.slice() };
  return lockFrames ? { ...copy, lockFrames: lockFrames.slice() } : copy;
}

export function fullRow(board: Board): number {
  return (1 << board.width) - 1;
}

export function cellAt(board: Board, x: number, y: number): Cell {
  return CELLS[board.colours[y * board.width + x]];
}

export function setCell(board: Board, x: number, y: number, cell: Cell): void {
  board.colours[y * board.width + x] = CELLS.indexOf(cell);
  if (board.lockFrames) board.lockFrames[y * board.width + x] = 0;
  if (cell === '.') board.rows[y] &= ~(1 << x);
  else board.rows[y] |= 1 << x;
}

/** Filled, or outside the field. */
export function isBlocked({ width, rows }: Board, x: number, y: number): boolean {
  return x < 0 || x >= width || y < 0 || y >= rows.length || (rows[y] & (1 << x)) !== 0;
}

export function fits({ width, rows }: Board, shape: Shape, x: number, y: number): boolean {
  const left = x + shape.left;
  const bottom = y + shape.bottom;
  if (left < 0 || x + shape.right >= width || bottom < 0 || y + shape.top >= rows.length) return false;
  const { masks } = shape;
  for (let row = 0; row < masks.length; row++) {
    if (rows[bottom + row] & (masks[row] << left)) return false;
  }
  return true;
}

/** Where a shape that fits at (x, y) comes to rest. */
export function landingY({ rows }: Board, { masks, left, bottom }: Shape, x: number, y: number): number {
  let row = y + bottom;
  // Most of the way is through empty rows, which need no test of the shape.
  let empty = row + masks.length - 1;
  while (empty >= 0 && rows[empty] === 0) empty--;
  row = Math.min(row, empty + 1);
  for (; row > 0; row--) {
    let hit = 0;
    for (let index = 0; index < masks.length; index++) hit |= rows[row - 1 + index] & (masks[index] << (x + left));
    if (hit !== 0) break;
  }
  return row - bottom;
}

/** Writes a piece's cells, and returns the rows that it filled, lowest first. */
export function place(board: Board, piece: Piece, shape: Shape, x: number, y: number): number[] {
  const { cells } = shape;
  const colour = CELLS.indexOf(piece);
  for (let at = 0; at < cells.length; at++) board.colours[(y + cells[at][1]) * board.width + x + cells[at][0]] = colour;
  const filled: number[] = [];
  for (let index = 0; index < shape.masks.length; index++) {
    const row = y + shape.bottom + index;
    board.rows[row] |= shape.masks[index] << (x + shape.left);
    if (board.rows[row] === fullRow(board)) filled.push(row);
  }
  return filled;
}

/** Removes rows, given lowest first. Those above move down. */
export function removeRows({ width, rows, colours, lockFrames }: Board, removed: readonly number[]): void {
  for (let index = removed.length - 1; index >= 0; index--) {
    const gone = removed[index];
    for (let y = gone; y < rows.length - 1; y++) rows[y] = rows[y + 1];
    rows[rows.length - 1] = 0;
    colours.copyWithin(gone * width, (gone + 1) * width).fill(0, colours.length - width);
    lockFrames?.copyWithin(gone * width, (gone + 1) * width).fill(0, colours.length - width);
  }
}

/** Lifts the stack onto one garbage row. Returns false if that pushed a cell out of the top. */
export function raise(board: Board, hole: number): boolean {
  const { width, rows, colours } = board;
  const pushedOut = rows.pop();
  rows.unshift(fullRow(board) & ~(1 << hole));
  colours.copyWithin(width, 0).fill(CELLS.indexOf('X'), 0, width);
  colours[hole] = 0;
  board.lockFrames?.copyWithin(width, 0).fill(0, 0, width);
  return pushedOut === 0;
}

/** The number of rows up to the highest filled cell. */
export function stackHeight({ rows }: Board): number {
  let height = rows.length;
  while (height > 0 && rows[height - 1] === 0) height--;
  return height;
}

export function columnHeights({ width, rows }: Board): number[] {
  return Array.from({ length: width }, (_, x) => rows.findLastIndex((row) => row & (1 << x)) + 1);
}

/** The empty cells that have a filled one anywhere above them. */
export function countHoles({ rows }: Board): number {
  let holes = 0;
  for (let y = rows.length - 1, roofs = 0; y >= 0; roofs |= rows[y--]) {
    for (let left = roofs & ~rows[y]; left !== 0; left &= left - 1) holes++;
  }
  return holes;
}

/** A row as typed, in the letters of `CELLS`. Other tools write `_` for an empty cell, and `#` or `G` for garbage. */
export function tidyRow(text: string): string {
  return text.normalize('NFKC').toUpperCase().replace(/\s/g, '').replace(/[_。]/g, '.').replace(/[#G]/g, 'X');
}

/** Rows typed on one line with `/` between them, or on several lines. */
export function splitRows(text: string): string[] {
  return text.split(/[/／、\n]/);
}

/** Reads rows given top first and resting on the floor. Case, spaces and blank rows do not matter. */
export function parseBoard(field: Field, text: readonly string[], pieces = LETTERS): Board {
  const board = createBoard(field);
  const lines = text
    .map((line, index) => ({ cells: [...tidyRow(line)], number: index + 1 }))
    .filter(({ cells }) => cells.length > 0);
  if (lines.length > board.rows.length) throw new EngineError('tooManyRows', lines.length, board.rows.length);
  lines.forEach(({ cells, number }, index) => {
    const y = lines.length - 1 - index;
    if (cells.length !== board.width) throw new EngineError('rowWidth', number, cells.length, board.width);
    cells.forEach((cell, x) => {
      if (cell !== '.' && cell !== 'X' && !pieces.includes(cell)) throw new EngineError('unknownCell', number, cell);
      setCell(board, x, y, cell);
    });
    if (board.rows[y] === fullRow(board)) throw new EngineError('fullRow', number);
  });
  return board;
}

/** The rows top first, without the empty ones on top. */
export function makeBoard(board: Board): string[] {
  const { width, colours } = board;
  const rows: string[] = [];
  const codes = Array<number>(width).fill(0);
  for (let y = stackHeight(board) - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) codes[x] = CELL_TEXT.charCodeAt(colours[y * width + x]);
    rows.push(String.fromCharCode(...codes));
  }
  return rows;
}
