import { PIECES, type Piece, shapesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { solverProblem } from '../i18n/problems/solver.ts';
import { Flood } from '../movegen/flood.ts';
import { createSpotList } from '../movegen/placements.ts';
import { type Placement, placementAt, spotRotation, spotRow, stamp } from '../movegen/spot.ts';
import { Memo } from './memo.ts';
import { cellsOf, FULL_ROW, MAX_HEIGHT, MAX_PIECES, piecesNeeded, TILED_HEIGHT, walledOff } from './region.ts';
import { type Supply, supplyOf, Tiling } from './tiling.ts';

/** The positions that one queue may cost before the search gives up on it. */
const MAX_WORK = 100_000_000;
/** In place of a piece's index: an empty hold, or the end of the queue. */
const NONE = 7;

/** The scratch space of one depth of the search. */
interface Level {
  readonly rows: Int32Array;
  readonly empty: Int32Array;
  readonly spots: Int32Array;
}

/**
 * Finds perfect clears on a field ten wide, by a depth-first search that only enters boards which the pieces
 * still to come could tile. What it learns from one queue carries over to the next, so keep it for many.
 */
export class Solver {
  readonly #canHold: boolean;
  readonly #floods: readonly Flood[];
  readonly #levels: readonly Level[];
  readonly #tiling: Tiling;
  readonly #deadEnds = new Memo();
  /** Of boards too tall for the memo, and only for the queue in hand. */
  readonly #tallDeadEnds = new Set<string>();
  #queue: number[] = [];
  /** For each place in the queue, the pieces from there on as a number in base 8. */
  #tails: number[] = [];
  #solution: Placement[] = [];
  #work = 0;

  constructor(rules: Rules) {
    this.#canHold = rules.hold;
    this.#floods = PIECES.map((piece) => new Flood(rules, piece));
    this.#tiling = new Tiling(shapesOf(rules.shapes));
    this.#levels = Array.from({ length: MAX_PIECES + 1 }, () => ({
      rows: new Int32Array(rules.field.height + rules.field.hidden),
      empty: new Int32Array(3),
      spots: createSpotList(rules),
    }));
  }

  /**
   * The placements that empty the board by clearing exactly `height` lines, or `null` if none do. A piece that
   * is already held goes at the front of the queue, which offers the same choices.
   */
  solve(rows: readonly number[], height: number, pieces: readonly Piece[]): Placement[] | null {
    const needed = piecesNeeded(rows, height, pieces.length);
    const queue = pieces.slice(0, this.#canHold ? needed + 1 : needed).map((piece) => PIECES.indexOf(piece));
    const supply = queue.reduce((sum, piece) => sum + supplyOf(piece), 0);
    const held = this.#canHold ? queue.shift() : undefined;
    this.#queue = queue;
    this.#tails = Array.from({ length: needed + 1 }, (_, at) =>
      queue.slice(at).reduce((tail, piece) => tail * 8 + piece + 1, 0),
    );
    this.#solution = [];
    this.#work = 0;
    this.#tallDeadEnds.clear();
    this.#tiling.work = 0;
    this.#levels[0].rows.set(rows);
    return this.#search(0, height, held ?? NONE, supply) ? this.#solution : null;
  }

  #search(depth: number, height: number, held: number, supply: Supply): boolean {
    if (height === 0) return true;
    const { rows, empty } = this.#levels[depth];
    if (walledOff(rows, height)) return false;
    if (height > TILED_HEIGHT) {
      const key = String.fromCharCode(held, ...rows.subarray(0, height));
      return (
        this.#tallDeadEnds.size < this.#tallDeadEnds.add(key).size && this.#playEither(depth, height, held, supply)
      );
    }
    cellsOf(rows, height, empty, FULL_ROW);
    if (!this.#tiling.canCover(empty, height, supply)) return false;

    const tail = this.#tails[depth];
    const low = tail | 0;
    const high = Math.floor(tail / 2 ** 32) | (held << 16) | (height << 20);
    if (this.#deadEnds.get(empty[0], empty[1], empty[2], low, high)) return false;
    if (this.#playEither(depth, height, held, supply)) return true;
    this.#deadEnds.set(empty[0], empty[1], empty[2], low, high, true);
    return false;
  }

  #playEither(depth: number, height: number, held: number, supply: Supply): boolean {
    if (++this.#work * 20 + this.#tiling.work > MAX_WORK) throw solverProblem.hardSearch();
    const next = this.#queue[depth] ?? NONE;
    if (held !== NONE && this.#play(depth, height, held, next, supply)) return true;
    return next !== NONE && next !== held && this.#play(depth, height, next, held, supply);
  }

  /** Tries every placement of `piece` that stays inside the region, keeping `kept` for later. */
  #play(depth: number, height: number, piece: number, kept: number, supply: Supply): boolean {
    const { rows, spots } = this.#levels[depth];
    const after = this.#levels[depth + 1].rows;
    const flood = this.#floods[piece];
    flood.fill(rows, height);
    const count = flood.list(spots);
    for (let index = 0; index < count; index++) {
      const spot = spots[index];
      const shape = flood.shapes[spotRotation(spot)];
      if (spotRow(spot) + shape.masks.length > height) continue;
      for (let y = 0; y < MAX_HEIGHT; y++) after[y] = rows[y];
      const lines = stamp(after, height, shape, spot, FULL_ROW);
      if (!this.#search(depth + 1, height - lines, kept, supply - supplyOf(piece))) continue;
      this.#solution[depth] = placementAt(flood.shapes, PIECES[piece], spot);
      return true;
    }
    return false;
  }
}
