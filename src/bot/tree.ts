import type { Location, Piece } from '../engine/piece.ts';
import { spawnOrigin } from '../engine/rules.ts';
import type { Flood } from '../movegen/flood.ts';
import { floodsOf } from '../movegen/placements.ts';
import { heightAfter, spotRotation, stamp } from '../movegen/spot.ts';
import { listedSpots } from '../wasm/wasm.ts';
import { DEATH } from './hazards.ts';
import { initialRotation } from './initial-turn.ts';
import { type Node, rootOf, type Sieve } from './node.ts';
import { Scorer } from './scorer.ts';
import type { View } from './view.ts';
import type { Weights } from './weights.ts';

/** The game as the computer imagines it. `visit` a node, then score the moves from there. */
export class Tree {
  readonly root: Node;
  /** The piece in play and the previews. */
  readonly pieces: readonly Piece[];
  /** How many placements have been scored. */
  nodes = 0;
  /** The stack of the node being visited. */
  readonly rows: Int32Array;
  #height = 0;
  #visited: Node;
  readonly #view: View;
  readonly #scorer: Scorer;
  /** By the code of the piece's letter, which is much faster to look up than the letter. */
  readonly #floods: Flood[] = [];
  readonly #fullRow: number;
  readonly #rootHeight: number;
  /** How many pieces from the one in play to the first T that is not yet shown, on average. */
  readonly #unseenT: number;

  constructor(view: View, weights: Weights, root: Node = rootOf(view)) {
    const { rules, bag } = view;
    this.root = root;
    this.pieces = [view.piece.piece, ...view.queue];
    this.rows = new Int32Array(view.rows.length);
    this.#visited = root;
    this.#view = view;
    this.#scorer = new Scorer(view, weights);
    for (const [piece, flood] of Object.entries(floodsOf(rules, view.instant)))
      this.#floods[piece.charCodeAt(0)] = flood;
    this.#fullRow = (1 << rules.field.width) - 1;
    this.#rootHeight = view.rows.findLastIndex((row) => row !== 0) + 1;
    this.#unseenT = this.pieces.length + (bag.includes('T') ? bag.length >> 1 : bag.length + 3);
  }

  /** Builds a node's stack. Returns a hash of its position, where different orders of the same moves meet. */
  visit(node: Node): number {
    const { rows } = this;
    const { hold, taken, combo, backToBackReady, risen } = node;
    this.#visited = node;
    this.#build(node);
    let hash =
      (hold ? hold.charCodeAt(0) : 0) + (backToBackReady ? 128 : 0) + (risen << 8) + (combo << 14) + (taken << 20);
    for (let row = 0; row < this.#height; row++) hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + rows[row]) | 0;
    return hash & 0x3fffffff;
  }

  #build({ parent, piece, spot }: Node): void {
    const { rows } = this;
    if (parent) {
      this.#build(parent);
      const shape = this.#floodOf(piece).shapes[spotRotation(spot)];
      this.#height = heightAfter(this.#height, shape, spot, stamp(rows, this.#height, shape, spot, this.#fullRow));
    } else {
      const rootRows = this.#view.rows;
      const stale = Math.max(this.#height, this.#rootHeight);
      for (let row = 0; row < stale; row++) rows[row] = rootRows[row];
      this.#height = this.#rootHeight;
    }
  }

  /**
   * Scores each placement of the next piece, and of the one that a hold would bring. `guess` stands in for a piece
   * that is not yet shown. Returns the best score.
   */
  branchOut(sieve: Sieve, guess: Piece | null = null): number {
    const { hold, taken, gained } = this.#visited;
    const index = taken - this.root.taken;
    const piece = this.pieces.at(index) ?? guess;
    const swapped = hold ?? this.pieces.at(index + 1);
    const mayHold = this.#visited === this.root ? this.#view.canHold : this.#view.rules.hold;
    this.#scorer.begin(this.rows, this.#height);
    let best = gained + DEATH;
    if (piece) best = Math.max(best, this.#place(piece, hold, taken + 1, sieve));
    if (mayHold && swapped && swapped !== piece) {
      best = Math.max(best, this.#place(swapped, piece, taken + (hold ? 1 : 2), sieve));
    }
    return best;
  }

  /** Scores one placement at the root, whether or not the computer could reach it. */
  branchTo(piece: Piece, spot: number, sieve: Sieve): void {
    const { root, pieces } = this;
    const isHeld = piece !== pieces[0];
    this.visit(root);
    this.#scorer.begin(this.rows, this.#height);
    this.#floodOf(piece).fill(this.rows, this.#height);
    listedSpots[0] = spot;
    this.#score(piece, 1, isHeld ? pieces[0] : root.hold, root.taken + (isHeld && !root.hold ? 2 : 1), sieve);
  }

  #place(piece: Piece, hold: Piece | null, taken: number, sieve: Sieve): number {
    const { rowsPerTap } = this.#view;
    const flood = this.#floodOf(piece);
    const fall = this.#visited === this.root ? rowsPerTap?.now : rowsPerTap?.soon;
    flood.fill(this.rows, this.#height, this.#startOf(piece), fall);
    return this.#score(piece, flood.list(), hold, taken, sieve);
  }

  #floodOf(piece: Piece): Flood {
    return this.#floods[piece.charCodeAt(0)];
  }

  /** Where a piece begins, or `null` for its plain spawn. */
  #startOf(piece: Piece): Location | null {
    const { rules, instant } = this.#view;
    if (this.#visited === this.root && piece === this.pieces[0]) return this.#view.piece;
    const rotation = instant ? initialRotation(rules, piece) : 0;
    if (rotation === 0) return null;
    const [x, y] = spawnOrigin(rules, piece);
    return { piece, rotation, x, y };
  }

  #score(piece: Piece, count: number, hold: Piece | null, taken: number, sieve: Sieve): number {
    this.nodes += count;
    const wait = hold === 'T' ? 0 : this.#waitForT(taken);
    return this.#scorer.score(this.#visited, piece, this.#floodOf(piece).letter, count, hold, taken, wait, sieve);
  }

  /** How many pieces come before the next T. */
  #waitForT(taken: number): number {
    const from = taken - this.root.taken;
    const index = this.pieces.indexOf('T', from);
    return Math.max(0, (index < 0 ? this.#unseenT : index) - from);
  }
}
