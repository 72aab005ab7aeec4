import { rowMs } from '../engine/gravity.ts';
import { scoresSpins } from '../engine/scoring.ts';
import { bestClearOf, suitsWell } from './prices.ts';
import type { View } from './view.ts';
import styles from './weights.json' with { type: 'json' };

export type Style = keyof typeof styles;
type Feature = { [Each in Style]: keyof (typeof styles)[Each] }[Style];

/** What each feature of a stack or a move is worth. docs/computer.md says what they measure. */
export type Weights = Readonly<Record<Feature, number>>;

const FEATURES = [...new Set(Object.values(styles).flatMap(Object.keys))] as Feature[];

/** A style lists only the features that it uses. */
export function weightsOf(style: Partial<Weights>): Weights {
  return Object.fromEntries(FEATURES.map((feature) => [feature, style[feature] ?? 0])) as Weights;
}

export const WEIGHTS = Object.fromEntries(
  Object.entries(styles).map(([name, style]) => [name, weightsOf(style)]),
) as Readonly<Record<Style, Weights>>;

/** A narrower field has no room to keep a well open, and a lower one none to wait for an I. */
const NARROWEST_FOR_WELL = 8;
const LOWEST_FOR_WELL = 16;
/** With only so many rows left above the stack, points no longer matter. A game that could go on for ever risks more. */
const LEAST_HEADROOM = { finite: 7, endless: 13 };
/** Gravity that comes to this many milliseconds a row ends every game. */
const FATAL_ROW_MS = 34;

export function styleFor({ rules, rows, instant, rowsPerTap, calm, incoming, battle }: View): Style {
  const { scoring, field, gravity } = rules;
  const careful = instant ? 'instant' : 'survival';
  if (calm || field.width < NARROWEST_FOR_WELL || !suitsWell(rules)) return careful;
  if (scoresSpins(scoring) && rules.shapes.T) return battle ? 'battle' : 'attack';
  if (bestClearOf(scoring) === 1 || field.height < LOWEST_FOR_WELL) return careful;
  if (instant) return 'scoringInstant';
  const hasEnd = rowMs(gravity, Number.MAX_SAFE_INTEGER) <= FATAL_ROW_MS;
  if (hasEnd && rowsPerTap) return 'scoringFalling';
  const headroom = field.height - rows.findLastIndex((row) => row !== 0) - 1 - incoming;
  if (headroom <= LEAST_HEADROOM[hasEnd ? 'finite' : 'endless']) return careful;
  return rowsPerTap ? 'scoringFalling' : 'scoring';
}
