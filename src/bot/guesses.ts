import type { Piece } from '../engine/piece.ts';
import { Layer } from './layer.ts';
import { type Node, openingOf, type Sieve } from './node.ts';
import { bestClearOf, suitsWell } from './prices.ts';
import type { Tree } from './tree.ts';
import type { View } from './view.ts';

// Beyond the previews, the search takes the mean over every piece that may come.

/** A piece that may come next. */
interface Guess {
  readonly piece: Piece;
  readonly chance: number;
}

/** The mean score of a first move, so many unseen pieces past the previews. */
export interface Expectation {
  readonly opening: Node;
  readonly unseen: number;
  readonly score: number;
}

/** A randomizer that draws again to avoid a piece still deals it, about this much less often. */
const AVOIDED_ODDS = 0.2;
/** How many lines are tried with an unseen piece. More gain nothing, so a search with one preview ends early. */
const LINES = { usual: 12, atRisk: 40 };
/** Against gravity or on a high stack, so many of the best openings go on to a second unseen piece. */
const FINALISTS = 4;
/** How many lines a finalist follows from each guess at the first unseen piece. */
const LINES_A_GUESS = 3;

const NO_NODES: Sieve = { cutoff: Number.POSITIVE_INFINITY, add() {} };

/** Guessing pays where there is no preview. With one preview, it pays only if a well is kept or the stack is high. */
export function isWorthGuessing({ rules, rows, queue }: View): boolean {
  if (queue.length !== 1) return queue.length === 0;
  return (bestClearOf(rules.scoring) > 1 && suitsWell(rules)) || rows[Math.floor(rules.field.height / 3)] !== 0;
}

/** Weighs the best of the lines that end with the last preview. Later expectations look further. */
export function expectationsOf(view: View, tree: Tree, lines: Layer, isSpent: () => boolean): Expectation[] {
  const isAtRisk = view.instant || view.rowsPerTap !== undefined || view.rows[view.rules.field.height >> 1] !== 0;
  const guesses = guessesAfter(view, [view.piece.piece, ...view.queue]);
  // The unseen piece is shown before any move but the first must be made, so it gets the line that suits it best.
  const outcomes = new Map<Node, { readonly next: Layer; best: number }[]>();
  for (let node = lines.takeBest(); node; node = lines.takeBest()) {
    const hash = tree.visit(node);
    if (lines.hasFollowed(hash, node.score)) continue;
    lines.noteFollowed({ node, hash, best: node.score });
    const opening = openingOf(node);
    const byGuess = outcomes.get(opening) ?? guesses.map(() => ({ next: new Layer(LINES_A_GUESS), best: -Infinity }));
    outcomes.set(opening, byGuess);
    for (const [index, outcome] of byGuess.entries()) {
      outcome.best = Math.max(outcome.best, tree.branchOut(outcome.next, guesses[index].piece));
    }
    if (isSpent() || lines.followed.length >= (isAtRisk ? LINES.atRisk : LINES.usual)) break;
  }

  const ranked = [...outcomes]
    .map(([opening, byGuess]) => ({ opening, byGuess, unseen: 1, score: mean(guesses, (_, at) => byGuess[at].best) }))
    .sort((a, b) => b.score - a.score);
  const further: Expectation[] = [];
  for (const { opening, byGuess } of ranked.slice(0, isAtRisk ? FINALISTS : 0)) {
    if (isSpent()) break;
    const score = mean(guesses, (piece, at) => {
      const later = guessesAfter(view, [view.piece.piece, ...view.queue, piece]);
      return bestExpected(tree, byGuess[at].next, later) ?? byGuess[at].best;
    });
    further.push({ opening, unseen: 2, score });
  }
  return [...ranked, ...further];
}

/** The best of a layer's leading positions, each by its mean over the next piece. `null` if it has none. */
function bestExpected(tree: Tree, layer: Layer, guesses: readonly Guess[]): number | null {
  const scores: number[] = [];
  for (let node = layer.takeBest(); node && scores.length < LINES_A_GUESS; node = layer.takeBest()) {
    tree.visit(node);
    scores.push(mean(guesses, (piece) => tree.branchOut(NO_NODES, piece)));
  }
  return scores.length > 0 ? Math.max(...scores) : null;
}

function mean(guesses: readonly Guess[], scoreOf: (piece: Piece, index: number) => number): number {
  return guesses.reduce((sum, { piece, chance }, index) => sum + chance * scoreOf(piece, index), 0);
}

function guessesAfter({ rules: { randomizer }, bag }: View, dealt: readonly Piece[]): Guess[] {
  const hasHistory = randomizer.kind === 'history' && randomizer.tries > 1;
  const avoided = dealt.toReversed().slice(0, hasHistory ? randomizer.size : Number(randomizer.kind === 'reroll'));
  const weights = 'weights' in randomizer ? randomizer.weights : undefined;
  const odds = bag.map((piece) => (avoided.includes(piece) ? AVOIDED_ODDS : (weights?.[piece] ?? 1)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return bag.map((piece, index) => ({ piece, chance: odds[index] / total }));
}
