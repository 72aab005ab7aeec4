import stringWidth from 'string-width';
import { type Piece, piecesOf, type Shape, type ShapeTable, shapesOf } from '../engine/piece.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { rulesWords } from '../i18n/rules.ts';
import { compareRules, describeDifference, type Pair } from '../present/compare-rules.ts';
import { describePart } from '../present/describe-rules.ts';
import { BUILT_IN, RULE_NAMES } from '../rules/built-in.ts';
import { withOptionalParts } from '../rules/defaults.ts';
import { boundsOf, gridOf, hasCell } from '../rules/drawing.ts';
import { PARTS } from '../rules/parts.ts';
import { makeRuleFile, ruleFileText } from '../rules/write.ts';
import { loadRules } from './load-rules.ts';

/** JSON for programs, or a language for people. */
type Format = 'json' | Language;

const LINE_WIDTH = 80;
const LABEL_WIDTH = 13;
const SHAPE_WIDTH = 9;
const MOST_INDENT = 16;

export function listRules(format: Format): string {
  if (format === 'json') return ruleFileText(RULE_NAMES.map((name) => makeRuleFile(BUILT_IN[name])));
  const words = rulesWords[format];
  const rows = RULE_NAMES.map((name) => {
    const { width, height } = BUILT_IN[name].field;
    return `${pad(name, 10)}${pad(words.field(width, height), 10)}${gameWords[format].ruleSets[name].pitch}`;
  });
  return [...rows, '', ...wrap(words.listHint, LINE_WIDTH)].join('\n');
}

export async function showRules(text: string, format: Format): Promise<string> {
  const rules = await loadRules(text);
  if (format === 'json') return ruleFileText(makeRuleFile(rules));
  const rows = PARTS.flatMap((part) => {
    const drawn = part === 'start' && rules.start;
    const lines =
      part === 'shapes'
        ? drawShapes(rules.shapes)
        : drawn || wrap(describePart(rules, part, format), LINE_WIDTH - LABEL_WIDTH);
    return lines.map((line, index) => pad(index === 0 ? rulesWords[format].parts[part] : '', LABEL_WIDTH) + line);
  });
  return [rules.name, '', ...rows].map((line) => line.trimEnd()).join('\n');
}

/** What differs, part by part, and then the names of the parts that do not. */
export async function showComparison(first: string, second: string, format: Format): Promise<string> {
  const pair: Pair = [await loadRules(first), await loadRules(second)];
  const { different, same, pieces } = compareRules(pair);
  if (format === 'json') {
    const values = different.map((part) => [part, pair.map((rules) => withOptionalParts(rules)[part])]);
    return ruleFileText({ names: pair.map(({ name }) => name), different: Object.fromEntries(values), same });
  }
  const words = rulesWords[format];
  // Two files often give their sets one name.
  const names = pair[0].name === pair[1].name ? [first, second] : pair.map(({ name }) => name);
  const indent = Math.min(MOST_INDENT, Math.max(...names.map((name) => stringWidth(name))) + 4);
  const rows = different.flatMap((part) => {
    const sides =
      part === 'shapes'
        ? pair.map(({ shapes }) => drawShapes(shapes, pieces, drawWithOrigin))
        : describeDifference(pair, part, format).map((text) => wrap(text, LINE_WIDTH - indent));
    const lines = sides.flatMap((side, at) => {
      const label = `  ${names[at]}  `;
      const indented = side.map((line) => pad('', indent) + line);
      return stringWidth(label) > indent ? [label, ...indented] : indented.with(0, pad(label, indent) + side[0]);
    });
    return ['', words.parts[part], ...lines, ...(part === 'shapes' ? [`  ${words.originKey}`] : [])];
  });
  const alike = wrap(same.map((part) => words.parts[part]).join(words.and), LINE_WIDTH - 2).map((line) => `  ${line}`);
  return [
    `${names.join(' / ')}${words.colon}${words.differences(different.length)}`,
    ...rows,
    ...(same.length > 0 ? ['', words.alike(same.length), ...alike] : []),
  ]
    .map((line) => line.trimEnd())
    .join('\n');
}

function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** Breaks at spaces, and between Chinese characters, which keep the punctuation that follows them. */
function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const [word] of text.matchAll(/(\p{Script=Han}|[^\s\p{Script=Han}]+)[，。；：、）]*\s*/gu)) {
    if (stringWidth(`${lines.at(-1)}${word}`.trimEnd()) > width) lines.push('');
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}

/** A column for each piece, and a band of rows for each rotation. Pieces that do not fit a line go on below. */
function drawShapes(table: ShapeTable, shown: readonly Piece[] = piecesOf(table), draw = drawShape): string[] {
  const columns = shown.map((piece) => [[piece], ...(shapesOf(table)[piece]?.map(draw) ?? [['–']])]);
  const width = Math.max(SHAPE_WIDTH, ...columns.flat(2).map((row) => row.length + 1));
  const across = Math.max(1, Math.floor((LINE_WIDTH - MOST_INDENT) / width));
  const lines: string[] = [];
  for (let first = 0; first < columns.length; first += across) {
    for (let band = 0; band <= 4; band++) {
      const drawn = columns.slice(first, first + across).map((column) => column[band] ?? []);
      const height = Math.max(...drawn.map((rows) => rows.length));
      const gap = Number(band > 0 && height > 0);
      for (let row = 0; row < height + gap; row++)
        lines.push(drawn.map((rows) => pad(rows[row] ?? '', width)).join(''));
    }
  }
  return lines;
}

/** Two sets may differ only in where a shape lies from its origin. */
function drawWithOrigin({ cells }: Shape): string[] {
  return gridOf(boundsOf([[0, 0], ...cells])).map((row) =>
    row
      .map((place) => {
        const [filled, empty] = hasCell([place], [0, 0]) ? ['()', '+ '] : ['[]', '  '];
        return hasCell(cells, place) ? filled : empty;
      })
      .join(''),
  );
}

function drawShape({ masks, left, right }: Shape): string[] {
  const drawRow = (mask: number): string =>
    Array.from({ length: right - left + 1 }, (_, x) => (mask & (1 << x) ? '[]' : '  ')).join('');
  return masks.map(drawRow).reverse();
}
