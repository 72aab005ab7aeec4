import type { Node, Sieve } from './node.ts';

/** How many nodes are sampled to find a layer's middle score. */
const SAMPLES = 15;

/** A node whose moves have been scored, with the hash of its position and the best of those scores. */
export interface Followed {
  readonly node: Node;
  readonly hash: number;
  readonly best: number;
}

/** The positions at one depth of a search. */
export class Layer implements Sieve {
  cutoff = Number.NEGATIVE_INFINITY;
  /** Scored, and waiting to be followed. Only the better ones are kept: between `width` and twice as many. */
  open: Node[] = [];
  width: number;
  followed: Followed[] = [];
  readonly #scores = new Map<number, number>();
  #isHeap = false;

  constructor(width = Number.POSITIVE_INFINITY) {
    this.width = width;
  }

  add(node: Node): void {
    this.#isHeap = false;
    if (this.open.push(node) >= 2 * this.width) this.#dropWorseHalf();
  }

  /** Removes the best open node. A heap sorts only as far as it is read. */
  takeBest(): Node | undefined {
    const heap = this.open;
    if (!this.#isHeap) for (let index = (heap.length >> 1) - 1; index >= 0; index--) sink(heap, heap[index], index);
    this.#isHeap = true;
    const best = heap.at(0);
    const last = heap.pop();
    if (last && heap.length > 0) sink(heap, last, 0);
    return best;
  }

  /** Whether this position has been followed with at least this score. A rare collision only drops a line. */
  hasFollowed(hash: number, score: number): boolean {
    const known = this.#scores.get(hash);
    return known !== undefined && known >= score;
  }

  noteFollowed(followed: Followed): void {
    this.followed.push(followed);
    this.#scores.set(followed.hash, followed.node.score);
  }

  copy(): Layer {
    return this.filter(() => true);
  }

  /** A layer of the nodes that pass a test. */
  filter(isKept: (node: Node) => boolean): Layer {
    const layer = new Layer();
    layer.open = this.open.filter(isKept);
    for (const followed of this.followed) if (isKept(followed.node)) layer.noteFollowed(followed);
    return layer;
  }

  #dropWorseHalf(): void {
    const { open } = this;
    const scores = new Float64Array(SAMPLES);
    for (let index = 0; index < SAMPLES; index++)
      scores[index] = open[Math.floor((index * open.length) / SAMPLES)].score;
    const middle = scores.sort()[SAMPLES >> 1];
    this.cutoff = middle;
    this.open = open.filter(({ score }) => score >= middle);
    // Many equal scores must not make every later node start this again.
    this.width = Math.max(this.width, (3 * this.open.length) >> 2);
  }
}

function sink(heap: Node[], node: Node, from: number): void {
  let at = from;
  for (let child = 2 * at + 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1].score > heap[child].score) child++;
    if (heap[child].score <= node.score) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = node;
}
