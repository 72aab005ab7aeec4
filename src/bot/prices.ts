import { chargeOf } from '../engine/attack.ts';
import { piecesOf, shapesOf } from '../engine/piece.ts';
import { deckOf } from '../engine/randomizer.ts';
import { type Rules, type Scoring, valueForLines } from '../engine/rules.ts';
import { isUsualPiece } from '../rules/pieces.ts';
import type { Weights } from './weights.ts';

/** What the scoring pays for one to four lines at once, up to a factor such as the level. */
function pointsOf(scoring: Scoring): readonly number[] {
  const sizes = [1, 2, 3, 4];
  if ('points' in scoring) return sizes.map((lines) => valueForLines(scoring.points, lines));
  if (scoring.kind === 'sum') {
    const tables = scoring.terms.flatMap((term) => (term.per === 'clear' ? [term.points] : []));
    return sizes.map((lines) => tables.reduce((sum, table) => sum + valueForLines(table, lines), 0));
  }
  // A clear of n lines lifts the combo factor from 1 to 2n - 1.
  return sizes.map((lines) => (scoring.kind === 'product' ? lines * (2 * lines - 1) : lines));
}

/**
 * By the size of a clear, from 0 to 4: how many of its lines are wasted, since the best-paid size would have earned
 * as much without them. A game has only so many lines, so this is the price of a burn.
 */
export function wasteOf(scoring: Scoring): number[] {
  const points = pointsOf(scoring);
  const bestRate = Math.max(...points.map((paid, index) => paid / (index + 1)));
  return [0, ...points.map((paid, index) => (bestRate > 0 ? index + 1 - paid / bestRate : 0))];
}

/** If a single wastes less of its line than this, a well is not worth its risk. */
const LEAST_WASTE = 0.25;

/** The smallest clear that pays best, or 1 if there is nothing to wait for. */
export function bestClearOf(scoring: Scoring): number {
  const waste = wasteOf(scoring).slice(1);
  return waste[0] < LEAST_WASTE ? 1 : waste.indexOf(Math.min(...waste)) + 1;
}

const knownWells = new WeakMap<Rules, boolean>();

/** A well is worth keeping only with an I to fill it, and no piece too awkward to be stacked beside it. */
export function suitsWell(rules: Rules): boolean {
  const { shapes } = rules;
  const suits =
    knownWells.get(rules) ??
    (isUsualPiece(shapes, 'I') &&
      deckOf(rules).includes('I') &&
      piecesOf(shapes).every((piece) => isUsualPiece(shapes, piece) || shapesOf(shapes)[piece][0].cells.length === 1));
  knownWells.set(rules, suits);
  return suits;
}

/** The rows of the usual clear that a combo multiplies, times the chance that one follows. */
const ROWS_AFTER_A_COMBO = 0.5;

/** Weights that were tuned for the standard attack, with what a multiplier adds to the worth of a combo. */
export function pricedFor({ attack: { comboPercent } }: Rules, weights: Weights): Weights {
  if (!comboPercent) return weights;
  return { ...weights, combo: weights.combo + Math.round((weights.attack * ROWS_AFTER_A_COMBO * comboPercent) / 100) };
}

/** A charge is worth as much kept as sent. So ending a run gains nothing by itself, but can cancel rows. */
export function chargeValue({ attack }: Rules, weights: Weights, run: number): number {
  return weights.attack * chargeOf(attack, run);
}
