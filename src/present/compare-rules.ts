import { type Piece, piecesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import type { Language } from '../i18n/language.ts';
import { rulesWords } from '../i18n/rules.ts';
import { cellsOf, isSameDrawing } from '../rules/drawing.ts';
import { isTable, PARTS, type Part } from '../rules/parts.ts';
import { isSame } from '../rules/write.ts';
import { describePart } from './describe-rules.ts';

export type Pair = readonly [Rules, Rules];

/** In an address, it stands for the rules of the game in hand, where no listed set has them. */
export const THIS_GAME = '~';

export interface Comparison {
  /** What a player feels most comes first. */
  readonly different: readonly Part[];
  readonly same: readonly Part[];
  /** The pieces whose rotations differ, or that only one set has. */
  readonly pieces: readonly Piece[];
}

const FELT: readonly Part[] = ['field', 'turns', 'kicks', 'lock', 'hardDrop', 'hold', 'previews', 'scoring', 'gravity'];
const ORDER = [...new Set([...FELT, 'levels', 'ending', ...PARTS] as const)];

/** What an address calls these rules. A name alone would give the saved set, which may differ or be missing. */
export function nameToCompare(rules: Rules, listed: readonly Rules[]): string {
  return listed.some((set) => isSame(set, rules)) ? rules.name : THIS_GAME;
}

export function compareRules([a, b]: Pair): Comparison {
  const pieces = piecesOf({ ...a.shapes, ...b.shapes }).filter((piece) => {
    const [ours, theirs] = [a.shapes[piece] ?? [], b.shapes[piece] ?? []];
    return ours.length !== theirs.length || ours.some((text, at) => !isSameDrawing(cellsOf(text), cellsOf(theirs[at])));
  });
  const differs = (part: Part): boolean =>
    part === 'shapes' ? pieces.length > 0 : !isSame(meaningOf(a, part), meaningOf(b, part));
  return { different: ORDER.filter(differs), same: ORDER.filter((part) => !differs(part)), pieces };
}

/** A part without the order of those lists where order means nothing. */
function meaningOf(rules: Rules, part: Part): unknown {
  if (part === 'turns') return rules.turns.toSorted();
  if (part === 'ending') return { ...rules.ending, cells: rules.ending.cells.map(String).sort() };
  return rules[part];
}

/** A part that differs, in words for each set. Values that the words leave out are added as a rule file has them. */
export function describeDifference(pair: Pair, part: Exclude<Part, 'shapes'>, language: Language): string[] {
  const texts = pair.map((rules) => describePart(rules, part, language));
  const [a, b]: unknown[] = pair.map((rules) => rules[part]);
  if (texts[0] !== texts[1] || !isTable(a) || !isTable(b)) return texts;
  const keys = Object.keys({ ...a, ...b }).filter((key) => !isSame(a[key] ?? null, b[key] ?? null));
  return [a, b].map((values, side) =>
    [texts[side], ...keys.map((key) => `${key}: ${JSON.stringify(values[key] ?? null)}`)].join(
      rulesWords[language].and,
    ),
  );
}
