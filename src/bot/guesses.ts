import type { Layer } from './layer.ts';
import { BestOnly, type Node, openingOf } from './node.ts';
import { guessesAfter } from './odds.ts';
import { type Expectation, playOut } from './playouts.ts';
import { bestClearOf, suitsWell } from './prices.ts';
import type { Tree } from './tree.ts';
import type { View } from './view.ts';

// Beyond the previews, the search takes the mean over every piece that may come.

/** The best that an opening can do with one guess. */
interface Outcome {
  readonly next: BestOnly;
  best: number;
}

/** How many lines are tried with an unseen piece. More gain nothing. */
const LINES = { usual: 12, atRisk: 40 };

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
  const outcomes = new Map<Node, Outcome[]>();
  for (let node = lines.takeBest(); node; node = lines.takeBest()) {
    const hash = tree.visit(node);
    if (lines.hasFollowed(hash, node.score)) continue;
    lines.noteFollowed({ node, hash, best: node.score });
    const opening = openingOf(node);
    const byGuess = outcomes.get(opening) ?? guesses.map(() => ({ next: new BestOnly(), best: -Infinity }));
    outcomes.set(opening, byGuess);
    for (const [index, outcome] of byGuess.entries()) {
      outcome.best = Math.max(outcome.best, tree.branchOut(outcome.next, guesses[index].piece));
    }
    if (isSpent() || lines.followed.length >= (isAtRisk ? LINES.atRisk : LINES.usual)) break;
  }
  const ranked = [...outcomes]
    .map(([opening, byGuess]) => ({
      opening,
      unseen: 1,
      score: guesses.reduce((sum, { chance }, at) => sum + chance * byGuess[at].best, 0),
      starts: byGuess.map(({ next }) => next.node),
    }))
    .sort((a, b) => b.score - a.score);
  return isAtRisk ? [...ranked, ...playOut(view, tree, ranked, isSpent)] : ranked;
}
