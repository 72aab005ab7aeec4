import { isBackToBackClear } from '../engine/clear.ts';
import { byPiece, type Location, type Piece, type Shape, type Shapes, shapesOf } from '../engine/piece.ts';
import { cancels, type Rules, spawnOrigin } from '../engine/rules.ts';
import { countBits } from '../movegen/bits.ts';
import { createSpotList, type Floods, floodsOf } from '../movegen/placements.ts';
import { heightAfter, spotColumn, spotRotation, spotRow, spotSpin, stamp } from '../movegen/spot.ts';
import { longestSpan } from '../rules/pieces.ts';
import { COLUMN_ROWS, Columns, columnsOf, FIRST, undersideOf } from './columns.ts';
import { Evaluator } from './evaluation.ts';
import { DEATH, type Hazard, hazardsOf } from './hazards.ts';
import { initialRotation } from './initial-turn.ts';
import { pricedFor } from './prices.ts';
import type { View } from './view.ts';
import type { Weights } from './weights.ts';

/** A position, as the placement that leads to it. It has no stack of its own: that is built again when needed. */
export interface Node {
  /** `null` at the root. */
  parent: Node | null;
  readonly piece: Piece;
  readonly spot: number;
  readonly hold: Piece | null;
  /** How many pieces have left the queue. */
  readonly taken: number;
  readonly combo: number;
  readonly backToBackReady: boolean;
  /** Garbage rows still on the meter, and those that have risen under the stack since the root. */
  readonly incoming: number;
  readonly risen: number;
  /** The sum of what the locks on the way here were worth, and that plus what the position promises. */
  readonly gained: number;
  readonly score: number;
}

/** Takes in the nodes that score above its cutoff. */
export interface Sieve {
  readonly cutoff: number;
  add(node: Node): void;
}

/** What the search works out once for a rule set. */
interface Tables {
  readonly hazards: readonly Hazard[];
  readonly pieceColumns: Readonly<Record<Piece, readonly Int32Array[]>>;
  readonly undersides: Readonly<Record<Piece, readonly Int32Array[]>>;
  readonly spots: Int32Array;
  /** The most rows that a piece adds to the stack. */
  readonly span: number;
}

/** A placement may score this much more than a glance at it suggests. */
const GLANCE_ERROR = 120;

const knownTables = new WeakMap<Rules, Tables>();

function tablesOf(rules: Rules): Tables {
  const tables = knownTables.get(rules) ?? {
    hazards: hazardsOf(rules),
    pieceColumns: byPiece(shapesOf(rules.shapes), (shapes) => shapes.map(columnsOf)),
    undersides: byPiece(shapesOf(rules.shapes), (shapes) => shapes.map(undersideOf)),
    spots: createSpotList(rules),
    span: longestSpan(rules.shapes),
  };
  knownTables.set(rules, tables);
  return tables;
}

function rootOf({ piece: { piece }, hold, combo, backToBackReady, incoming }: View): Node {
  return {
    parent: null,
    piece,
    spot: 0,
    hold,
    taken: 0,
    combo,
    backToBackReady,
    incoming,
    risen: 0,
    gained: 0,
    score: 0,
  };
}

/** The first move on the way to a node. */
export function openingOf(node: Node): Node {
  let opening = node;
  while (opening.parent?.parent) opening = opening.parent;
  return opening;
}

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
  readonly #columns: Columns;
  /** The stack after the placement being scored. */
  readonly #after: Columns;
  readonly #view: View;
  readonly #weights: Weights;
  readonly #evaluator: Evaluator;
  readonly #shapes: Shapes;
  readonly #floods: Floods;
  readonly #tables: Tables;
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
    this.#columns = new Columns(rules.field.width);
    this.#after = new Columns(rules.field.width);
    this.#view = view;
    this.#weights = pricedFor(rules, weights);
    this.#evaluator = new Evaluator(view, weights);
    this.#shapes = shapesOf(rules.shapes);
    this.#floods = floodsOf(rules, view.instant);
    this.#tables = tablesOf(rules);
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
      const shape = this.#shapes[piece][spotRotation(spot)];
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
    if (!this.#isTall()) this.#columns.load(this.rows, 0, this.#height);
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
    if (!this.#isTall()) this.#columns.load(this.rows, 0, this.#height);
    this.#tables.spots[0] = spot;
    this.#score(piece, 1, isHeld ? pieces[0] : root.hold, root.taken + (isHeld && !root.hold ? 2 : 1), sieve);
  }

  #place(piece: Piece, hold: Piece | null, taken: number, sieve: Sieve): number {
    const { rowsPerTap } = this.#view;
    const flood = this.#floods[piece];
    const fall = this.#visited === this.root ? rowsPerTap?.now : rowsPerTap?.soon;
    flood.fill(this.rows, this.#height, this.#startOf(piece), fall);
    return this.#score(piece, flood.list(this.#tables.spots), hold, taken, sieve);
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

  /** Scores the first `count` of the listed spots. This is where the search spends its time. */
  #score(piece: Piece, count: number, hold: Piece | null, taken: number, sieve: Sieve): number {
    const parent = this.#visited;
    const weights = this.#weights;
    const evaluator = this.#evaluator;
    const after = this.#after;
    const { spots, hazards } = this.#tables;
    const shapes = this.#shapes[piece];
    const pieceColumns = this.#tables.pieceColumns[piece];
    const undersides = this.#tables.undersides[piece];
    const isTall = this.#isTall();
    const floor = Math.max(0, this.#height + this.#tables.span - COLUMN_ROWS);
    const wait = hold === 'T' ? 0 : this.#waitForT(taken);
    const held = hold === 'T' ? weights.heldT : hold === 'I' ? weights.heldI : 0;
    const due = Math.min(parent.incoming, this.#view.rules.garbage.cap);
    let best = parent.gained + DEATH;

    for (let index = 0; index < count; index++) {
      const spot = spots[index];
      const shape = shapes[spotRotation(spot)];
      const row = spotRow(spot);
      // Most placements leave holes, and a glance shows that they cannot be among the best.
      const mess = isTall ? 0 : evaluator.glance(this.#columns, undersides[spotRotation(spot)], spotColumn(spot), row);
      const bar = sieve.cutoff === Number.POSITIVE_INFINITY ? best : sieve.cutoff;
      if (mess < 0 && parent.score + mess + GLANCE_ERROR < bar && this.#cellsCleared(shape, spot) === 0) {
        best = Math.max(best, parent.score + mess);
        continue;
      }
      const spin = spotSpin(spot);
      const lines = isTall
        ? this.#placeOnTall(shape, spot, floor)
        : after.place(this.#columns, pieceColumns[spotRotation(spot)], spotColumn(spot), row);

      // A clear holds garbage off and cancels what it can. Any other lock lets it rise.
      let { backToBackReady, incoming, risen, gained } = parent;
      let attack = 0;
      if (lines > 0) {
        attack = evaluator.attackOf(lines, spin, parent.combo, backToBackReady, after.height + risen === 0);
        backToBackReady = isBackToBackClear(lines, spin);
        if (cancels(this.#view.rules)) incoming = Math.max(0, incoming - attack);
        if (weights.eroded !== 0) gained += weights.eroded * lines * this.#cellsCleared(shape, spot);
      } else {
        incoming -= due;
        risen += due;
      }
      gained += evaluator.lockValue(piece, lines, spin, attack) + weights.landing * (2 * row + shape.masks.length - 1);
      if (after.height + floor + risen > hazards[0].y || row + parent.risen >= this.#view.rules.field.height) {
        gained += this.#peril(floor + risen, row + parent.risen);
      }

      let score = gained + held + evaluator.stackValue(after, floor + risen + incoming, wait);
      const combo = lines > 0 ? parent.combo + 1 : -1;
      score +=
        weights.combo * (combo + 1) + weights.garbage * (risen + incoming) + (backToBackReady ? weights.backToBack : 0);
      if (score > best) best = score;
      if (score > sieve.cutoff) {
        sieve.add({ parent, piece, spot, hold, taken, combo, backToBackReady, incoming, risen, gained, score });
      }
    }
    this.nodes += count;
    return best;
  }

  /** Whether a piece on the stack might not fit into its columns' masks. */
  #isTall(): boolean {
    return this.#height + this.#tables.span > COLUMN_ROWS;
  }

  #placeOnTall(shape: Shape, spot: number, floor: number): number {
    const rows = this.rows.slice();
    const lines = stamp(rows, this.#height, shape, spot, this.#fullRow);
    this.#after.load(rows, floor, Math.min(floor + COLUMN_ROWS, heightAfter(this.#height, shape, spot, lines)));
    return lines;
  }

  /** How many pieces come before the next T. */
  #waitForT(taken: number): number {
    const from = taken - this.root.taken;
    const index = this.pieces.indexOf('T', from);
    return Math.max(0, (index < 0 ? this.#unseenT : index) - from);
  }

  /** How many of a piece's own cells lie in the rows that it fills. */
  #cellsCleared({ masks }: Shape, spot: number): number {
    let cells = 0;
    for (let index = 0; index < masks.length; index++) {
      const row = this.rows[spotRow(spot) + index] | (masks[index] << spotColumn(spot));
      if (row === this.#fullRow) cells += countBits(masks[index]);
    }
    return cells;
  }

  /** The cost of ending the game, or of risking that, with the scored stack standing on `base` rows. */
  #peril(base: number, pieceRow: number): number {
    const { ending, field } = this.#view.rules;
    const { cells, height } = this.#after;
    const isOut = (ending.lockOut && pieceRow >= field.height) || base + height > this.rows.length;
    let sum = isOut ? DEATH : 0;
    for (const { x, y, cost } of this.#tables.hazards) {
      if (y >= base + height) break;
      if (y >= base && (cells[FIRST + x] >> (y - base)) & 1) sum += cost;
    }
    return sum;
  }
}
