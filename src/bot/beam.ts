import type { Piece } from '../engine/piece.ts';
import { expectationsOf, isWorthGuessing } from './guesses.ts';
import { Layer } from './layer.ts';
import { type Node, openingOf } from './node.ts';
import type { Expectation } from './playouts.ts';
import { Tree } from './tree.ts';
import type { View } from './view.ts';
import type { Weights } from './weights.ts';

/** A number of placements to score, which makes a search repeatable, or a time on the caller's clock. */
export type Budget = { readonly nodes: number } | { readonly ms: number; readonly now: () => number };

/** How far the search followed a first move, and the best score that it found there. */
export interface Prospect {
  readonly opening: Node;
  depth: number;
  score: number;
}

/** The most positions to follow at one depth. It bounds memory, however long the search may take. */
const WIDEST_BEAM = 5000;
/** Rough figures, to tell how many nodes a layer should keep. */
const NODES_A_MS = 5000;
const MOVES_A_POSITION = 40;
/** The search can be interrupted after every so many positions, which is about a millisecond. */
const SLICE = 64;

/**
 * A beam search through the known pieces. Its width is not fixed: each depth follows its best positions until its
 * share of the budget is spent. It can be widened again later, and carried over to the next piece.
 */
export class Beam {
  readonly view: View;
  readonly weights: Weights;
  readonly tree: Tree;
  /** By depth. The first holds the openings: the moves of the piece in play. */
  readonly #layers: Layer[];
  readonly #openings: readonly Node[];
  #expectations: readonly Expectation[] = [];

  /** `only` narrows the search to one first move. `earlier` is what an earlier search found below `root`. */
  constructor(view: View, weights: Weights, { only, root, earlier = [] }: BeamStart = {}) {
    const tree = new Tree(view, weights, root);
    const first = new Layer();
    if (only) tree.branchTo(only.piece, only.spot, first);
    else {
      tree.visit(tree.root);
      tree.branchOut(first);
    }
    this.view = view;
    this.weights = weights;
    this.tree = tree;
    // The piece may have fallen since, so only those of the earlier openings count that can still be reached.
    const known = new Map(earlier.at(0)?.followed.map(({ node }) => [moveKey(node), node]));
    this.#openings = first.open.map((node) => known.get(moveKey(node)) ?? node);
    const reachable = new Set(this.#openings);
    const isIntact = [...known.values()].every((node) => reachable.has(node));
    const kept = isIntact ? earlier : earlier.map((layer) => layer.filter((node) => reachable.has(openingOf(node))));
    this.#layers = tree.pieces.map((_, depth) => kept.at(depth) ?? new Layer());
    this.#layers[0] = this.#layers[0].copy();
    this.#layers[0].open = first.open.filter((node) => !known.has(moveKey(node)));
  }

  /** What the search has found below one of its openings or below its root, which ends this search. */
  handOver(root: Node): BeamStart {
    if (root === this.tree.root) return { root, earlier: this.#layers };
    const earlier = this.#layers.slice(1).map((layer) => layer.filter((node) => openingOf(node) === root));
    root.parent = null;
    return { root, earlier };
  }

  get openings(): readonly Node[] {
    return this.#openings;
  }

  /** Spends a budget on the search. It yields now and then, so that it can run in the background. */
  *widen(budget: Budget): Generator<void> {
    const { tree } = this;
    const layers = this.#layers;
    const [spent, limit, nodesEach] =
      'nodes' in budget ? [() => tree.nodes, budget.nodes, 1] : [budget.now, budget.ms, NODES_A_MS];
    const end = spent() + limit;
    const steps = layers.length - (isWorthGuessing(this.view) ? 0 : 1);
    const width = Math.min(2 * WIDEST_BEAM, 8 + Math.ceil((2 * limit * nodesEach) / MOVES_A_POSITION / layers.length));
    // What earlier work a layer holds counts towards its share, so the budget goes where the beam is narrowest.
    const credits = layers.map(({ followed }) => (followed.length * MOVES_A_POSITION) / nodesEach);

    for (let depth = 0; depth < steps; depth++) {
      const now = spent();
      const total = credits.slice(depth, steps).reduce((sum, credit) => sum + credit, end - now);
      const shareEnd = Math.min(end, now + total / (steps - depth) - credits[depth]);
      const isSpent = (): boolean => spent() >= shareEnd;
      const next = layers.at(depth + 1);
      if (next) next.width = width;
      if (next) while (this.#follow(layers[depth], next, isSpent)) yield;
      else this.#expectations = expectationsOf(this.view, tree, layers[depth].copy(), isSpent);
      yield;
    }
  }

  /** Follows a slice of a layer's best positions. Returns whether to go on. */
  #follow(layer: Layer, next: Layer, isSpent: () => boolean): boolean {
    const { tree } = this;
    for (let count = 0; count < SLICE; count++) {
      const node = layer.followed.length < WIDEST_BEAM && layer.takeBest();
      if (!node) return false;
      const hash = tree.visit(node);
      if (layer.hasFollowed(hash, node.score)) continue;
      layer.noteFollowed({ node, hash, best: tree.branchOut(next) | 0 });
      if (isSpent()) return false;
    }
    return true;
  }

  /** Every first move, best first. One that was followed deeper was better on the way there. */
  prospects(): Prospect[] {
    const prospects = new Map(this.#openings.map((opening) => [opening, { opening, depth: 1, score: opening.score }]));
    const note = (opening: Node, depth: number, score: number): void => {
      const prospect = prospects.get(opening);
      if (!prospect || (prospect.depth === depth && prospect.score >= score)) return;
      prospect.depth = depth;
      prospect.score = score;
    };
    for (const [depth, { followed }] of this.#layers.entries()) {
      for (const { node, best } of followed) note(openingOf(node), depth + 2, best);
    }
    for (const { opening, unseen, score } of this.#expectations) note(opening, this.#layers.length + unseen, score);
    return [...prospects.values()].sort((a, b) => b.depth - a.depth || b.score - a.score);
  }
}

export interface BeamStart {
  readonly only?: { readonly piece: Piece; readonly spot: number };
  readonly root?: Node;
  readonly earlier?: readonly Layer[];
}

function moveKey({ piece, spot }: Node): number {
  return spot * 128 + piece.charCodeAt(0);
}
