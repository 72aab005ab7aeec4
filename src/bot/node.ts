import type { Piece } from '../engine/piece.ts';
import type { View } from './view.ts';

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
  /** It stays 0 unless back-to-backs charge. */
  readonly backToBackRun: number;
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

export class BestOnly implements Sieve {
  cutoff = Number.NEGATIVE_INFINITY;
  node: Node | undefined;

  add(node: Node): void {
    this.node = node;
    this.cutoff = node.score;
  }
}

export function rootOf({ piece: { piece }, hold, combo, backToBackReady, backToBackRun = 0, incoming }: View): Node {
  return {
    parent: null,
    piece,
    spot: 0,
    hold,
    taken: 0,
    combo,
    backToBackReady,
    backToBackRun,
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
