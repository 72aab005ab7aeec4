import type { Piece } from '../engine/piece.ts';
import { createRandom, draw, type Random } from '../engine/random.ts';
import { BestOnly, type Node } from './node.ts';
import { guessesAfter } from './odds.ts';
import type { Tree } from './tree.ts';
import type { View } from './view.ts';

// Where a stack is at risk, the best openings are each played on through the same random pieces, many times over.

/** The mean score of a first move, so many unseen pieces past the previews. */
export interface Expectation {
  readonly opening: Node;
  readonly unseen: number;
  readonly score: number;
}

/** An opening, with its best position after each guess at the first unseen piece. */
interface Candidate extends Expectation {
  readonly starts: readonly (Node | undefined)[];
}

/** So many openings are played out, if they score within the gap of the best. */
const FINALISTS = { most: 5, gap: 300 };
/** The pieces of one playout, after the first unseen one. */
const LENGTH = 4;
/** The playouts for each guess, stage by stage. After each stage, the worse half of the finalists drops out. */
const ROUNDS = [3, 6, 12];
/** A playout takes the best move with no preview, and so tops out too often. It counts as no worse than this. */
const WORST_LOSS = 4000;
/** The share of an opening's own score that is added, which steadies the mean of few playouts. */
const OWN_SHARE = 0.3;
const ODDS_UNIT = 10_000;

/** `ranked` is best first. Each stage that the budget allows gives expectations that look further than the last. */
export function playOut(view: View, tree: Tree, ranked: readonly Candidate[], isSpent: () => boolean): Expectation[] {
  const known = [view.piece.piece, ...view.queue];
  const guesses = guessesAfter(view, known);
  // The position picks the pieces, so that a search is repeatable.
  const random = createRandom(tree.visit(tree.root), 'slips');
  const floor = (ranked.at(0)?.score ?? 0) - WORST_LOSS;
  const expectations: Expectation[] = [];
  let finalists = ranked
    .filter(({ score }) => score > ranked[0].score - FINALISTS.gap)
    .slice(0, FINALISTS.most)
    .map((candidate) => ({ ...candidate, total: 0 }));
  let played = 0;
  for (const [stage, rounds] of ROUNDS.entries()) {
    if (finalists.length < 2) break;
    for (let round = 0; round < rounds; round++, played++) {
      for (const [at, { piece, chance }] of guesses.entries()) {
        if (isSpent()) return expectations;
        const pieces = piecesAfter(view, [...known, piece], random);
        for (const each of finalists) each.total += chance * Math.max(floor, scoreAfter(tree, each.starts[at], pieces));
      }
    }
    const meanOf = ({ total, score }: (typeof finalists)[number]): number => total / played + OWN_SHARE * score;
    for (const each of finalists) expectations.push({ opening: each.opening, unseen: 2 + stage, score: meanOf(each) });
    finalists = finalists.sort((a, b) => meanOf(b) - meanOf(a)).slice(0, Math.ceil(finalists.length / 2));
  }
  return expectations;
}

function piecesAfter(view: View, dealt: Piece[], random: Random): Piece[] {
  for (let count = 0; count < LENGTH; count++) {
    const guesses = guessesAfter(view, dealt);
    let [at, left] = [0, draw(random, ODDS_UNIT) / ODDS_UNIT];
    while (at < guesses.length - 1 && left >= guesses[at].chance) left -= guesses[at++].chance;
    dealt.push(guesses[at].piece);
  }
  return dealt.slice(-LENGTH);
}

/** The score that the best move for each piece in turn leads to. */
function scoreAfter(tree: Tree, start: Node | undefined, pieces: readonly Piece[]): number {
  let node = start;
  for (const piece of pieces) {
    if (!node) break;
    const next = new BestOnly();
    tree.visit(node);
    tree.branchOut(next, piece);
    node = next.node;
  }
  return node?.score ?? Number.NEGATIVE_INFINITY;
}
