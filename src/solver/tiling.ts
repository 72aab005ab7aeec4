import { PIECES, type Piece, type Shapes } from '../engine/piece.ts';
import { lowestBit } from '../movegen/bits.ts';
import { Memo } from './memo.ts';
import { type Cells, cellsOf, WIDTH } from './region.ts';

/** How many of each piece there are, four bits for each in the order of `PIECES`. */
export type Supply = number;

export function supplyOf(pieceIndex: number): Supply {
  return 1 << (4 * pieceIndex);
}

/** Whether `supply` has at least the pieces of `part`. */
export function includes(supply: Supply, part: Supply): boolean {
  // A count that is too small borrows from the next.
  return supply >= part && ((supply ^ part ^ (supply - part)) & 0x1111110) === 0;
}

/**
 * Asks whether a supply of pieces can cover the empty cells at all, in any order and ignoring how they would
 * get there. That is far cheaper than playing them, and a "no" rules out every way of playing on.
 */
export class Tiling {
  /** How many positions it has had to work out. */
  work = 0;
  readonly #shapes: Shapes;
  readonly #memo = new Memo();
  /** By height and then by cell, the tiles that start there. Each is four words: its cells, then its piece. */
  readonly #tiles: Int32Array[][] = [];

  constructor(shapes: Shapes) {
    this.#shapes = shapes;
  }

  canCover(empty: Cells, height: number, supply: Supply): boolean {
    this.#tiles[height] ??= tilesByFirstCell(this.#shapes, height);
    return this.#cover(this.#tiles[height], empty[0], empty[1], empty[2], height, supply);
  }

  /** Always covers the first empty cell, so the work sweeps from left to right and many paths meet in the memo. */
  #cover(table: readonly Int32Array[], a: number, b: number, c: number, height: number, supply: Supply): boolean {
    if ((a | b | c) === 0) return true;
    const known = this.#memo.get(a, b, c, height, supply);
    if (known !== null) return known;
    this.work++;
    const tiles = table[a !== 0 ? lowestBit(a) : b !== 0 ? 32 + lowestBit(b) : 64 + lowestBit(c)];
    let isCovered = false;
    for (let at = 0; at < tiles.length && !isCovered; at += 4) {
      const one = tiles[at + 3];
      if ((tiles[at] & ~a) | (tiles[at + 1] & ~b) | (tiles[at + 2] & ~c) || !(supply & (one * 15))) continue;
      isCovered = this.#cover(table, a ^ tiles[at], b ^ tiles[at + 1], c ^ tiles[at + 2], height, supply - one);
    }
    this.#memo.set(a, b, c, height, supply, isCovered);
    return isCovered;
  }
}

function tilesByFirstCell(shapes: Shapes, height: number): Int32Array[] {
  const table = Array.from({ length: WIDTH * height }, (): number[] => []);
  PIECES.forEach((piece, index) => {
    for (const rows of tilesOf(shapes, piece, height)) {
      const cells = cellsOf(rows, height, new Int32Array(3));
      const word = cells.findIndex((bits) => bits !== 0);
      table[32 * word + lowestBit(cells[word])].push(...cells, supplyOf(index));
    }
  });
  return table.map((tiles) => Int32Array.from(tiles));
}

/** Every set of cells that a piece can end up in. Its rows may lie apart, since rows between them may clear first. */
function* tilesOf(shapes: Shapes, piece: Piece, height: number): Generator<number[]> {
  const outlines = new Map(shapes[piece].map((shape) => [shape.masks.join(), shape]));
  for (const { masks, left, right } of outlines.values()) {
    for (const rows of spread(masks, height)) {
      for (let column = 0; column + right - left < WIDTH; column++) yield rows.map((row) => row << column);
    }
  }
}

/** Every way to lay `masks` in order on `height` rows, the others being empty. */
function* spread(masks: readonly number[], height: number): Generator<number[]> {
  if (masks.length > height) return;
  if (height === 0) yield [];
  if (masks.length > 0) for (const above of spread(masks.slice(1), height - 1)) yield [masks[0], ...above];
  for (const above of spread(masks, height - 1)) yield [0, ...above];
}
