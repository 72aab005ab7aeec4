import { makeBoard, parseBoard } from '../engine/board.ts';
import { byPiece } from '../engine/piece.ts';
import type { Levels, Randomizer, Rules, Scoring } from '../engine/rules.ts';

/** What the optional parts are while a rule set leaves them out. */
export const OPTIONAL_PARTS = {
  start: [],
  stack: { kind: 'shown' },
  allSpin: false,
  colors: {},
} as const satisfies Partial<Rules>;

/** A rule set with its optional parts filled in. */
export function withOptionalParts(rules: Rules): Required<Rules> {
  return { ...OPTIONAL_PARTS, ...rules };
}

/**
 * Checked rules with every default left out, so that a game is written in one way only. Otherwise spelling out a
 * default would split a ranking, and each new optional value would change every fingerprint.
 */
export function normalized(rules: Rules): Rules {
  const { field, start = [], stack, allSpin, colors = {}, ending, attack, garbage } = rules;
  return withoutUndefined({
    ...rules,
    start: unlessEmpty(makeBoard(parseBoard(field, start))),
    randomizer: normalizedRandomizer(rules.randomizer),
    stack: stack?.kind === 'fade' ? stack : undefined,
    scoring: normalizedScoring(rules.scoring),
    allSpin: allSpin || undefined,
    levels: normalizedLevels(rules.levels),
    ending: withoutUndefined(ending),
    attack: withoutUndefined({
      ...attack,
      comboPercent: attack.comboPercent || undefined,
      chargeFrom: attack.chargeFrom || undefined,
    }),
    garbage: withoutUndefined({
      ...garbage,
      messiness: garbage.messiness || undefined,
      backfire: garbage.backfire || undefined,
      cancels: garbage.cancels === false ? false : undefined,
    }),
    colors: unlessEmpty(byPiece(colors, longHex)),
  });
}

function normalizedRandomizer(randomizer: Randomizer): Randomizer {
  if (!('weights' in randomizer)) return randomizer;
  const uneven = Object.entries(randomizer.weights ?? {}).filter(([, weight]) => weight !== 1);
  return withoutUndefined({ ...randomizer, weights: unlessEmpty(Object.fromEntries(uneven)) });
}

function normalizedScoring(scoring: Scoring): Scoring {
  if (scoring.kind !== 'sum') return scoring;
  return {
    ...scoring,
    terms: scoring.terms.map(({ timesLevel, ...term }) => (timesLevel ? { ...term, timesLevel } : term)),
  };
}

function normalizedLevels(levels: Levels): Levels {
  return levels.kind === 'pieces' ? withoutUndefined({ ...levels, first: levels.first || undefined }) : levels;
}

/** `#D42` as `#dd4422`. */
function longHex(color: string): string {
  const hex = color.trim().toLowerCase();
  return hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
}

function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

function withoutUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as Value;
}
