import { type Point, piecesOf, type Shape, shapesOf } from '../engine/piece.ts';
import { kickOffsets, rotationAfter } from '../engine/rotation.ts';
import { type Rules, spawnOrigin } from '../engine/rules.ts';
import { gameWords } from '../i18n/game.ts';
import { handoutWords } from '../i18n/handout.ts';
import { ABOUT, type Language } from '../i18n/language.ts';
import { answerTo, CASE_LIMITS, type Case, makeInput, makeOutput } from '../marking/case.ts';
import type { CaseGroup } from '../marking/generate.ts';
import { movesOf } from '../marking/sketch.ts';
import { type Bounds, boundsOf, gridOf, hasCell } from '../rules/drawing.ts';
import { exactRules } from './exact-rules.ts';
import { rulesTitle } from './figures.ts';
import style from './handout.css?raw';

const CELL_PX = 13;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
/** Our words mark code with backticks. */
const prose = (text: string): string => escaped(text).replace(/`([^`]+)`/g, '<code>$1</code>');
const tag = (name: string, ...inside: readonly string[]): string => `<${name}>${inside.join('')}</${name}>`;
const list = (name: 'ul' | 'ol', items: readonly string[]): string =>
  tag(name, ...items.map((item) => tag('li', prose(item))));
const pointsText = (points: readonly Point[]): string => points.map(([x, y]) => `(${x},${y})`).join(' ');

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const cells = (name: string, row: readonly string[]): string => tag('tr', ...row.map((cell) => tag(name, cell)));
  return tag('table', tag('thead', cells('th', header.map(prose))), ...rows.map((row) => cells('td', row)));
}

/** One page, with nothing to load, that tells a student all that the cases can ask. */
export function handoutPage(rules: Rules, groups: readonly CaseGroup[], language: Language): string {
  const words = handoutWords[language];
  const { headings } = words;
  const exact = exactRules(rules, language);
  const title = escaped(words.title(rulesTitle(rules.name, gameWords[language])));
  const examples = (groups.find(({ name }) => name === 'clear') ?? groups[0]).topics.map(([{ test }]) => test);
  const sizeOf = ({ rows, moves }: Case): number => rows.join().split('#').length + moves.length;
  const [example] = examples.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const exchange = [makeInput(example), makeOutput(answerTo(rules, example))].map((text) => tag('pre', text));
  const moves = movesOf(rules).map((move) => [tag('code', move), prose(words.moves[move])]);
  const sections = [
    [headings.field, list('ul', exact.field)],
    [headings.pieces, tag('p', prose(words.shapes)), shapesTable(rules, language), list('ul', exact.spawn)],
    [headings.moves, table(words.moveColumns, moves), list('ul', exact.moves), kicksTables(rules, language)],
    [headings.lock, list('ul', exact.lock), tag('p', words.atLock), list('ol', words.lockSteps)],
    [headings.score, list('ul', exact.score)],
    [headings.end, tag('p', words.endsWhen), list('ul', exact.end), tag('p', prose(words.afterEnd))],
    [
      headings.text,
      list('ul', words.text(CASE_LIMITS.pieces, CASE_LIMITS.moves)),
      table(words.exampleColumns, [exchange]),
    ],
    [
      headings.marks,
      tag('p', prose(words.marks)),
      table(
        words.groupColumns,
        groups.map(({ name }) => [tag('code', name), prose(words.groups[name])]),
      ),
    ],
  ];
  return [
    `<!doctype html><html lang="${ABOUT[language].tag}"><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width">',
    tag('title', title),
    tag('style', style),
    tag('h1', title),
    tag('p', prose(words.task)),
    ...sections.flatMap(([heading, ...parts]) => [tag('h2', heading), ...parts]),
    '</html>\n',
  ].join('\n');
}

function shapesTable(rules: Rules, language: Language): string {
  const words = handoutWords[language];
  const shapes = shapesOf(rules.shapes);
  const pieces = piecesOf(rules.shapes);
  const states = Array.from({ length: Math.max(...pieces.map((piece) => shapes[piece].length)) }, (_, state) => state);
  const rows = pieces.map((piece) => {
    const bounds = boundsOf([[0, 0], ...shapes[piece].flatMap(({ cells }) => cells)]);
    const drawn = states.map((state) => (shapes[piece][state] ? drawShape(shapes[piece][state], bounds) : ''));
    return [tag('b', piece), pointsText([spawnOrigin(rules, piece)]), ...drawn];
  });
  return table([...words.shapeColumns, ...states.map(words.state)], rows);
}

function drawShape({ cells }: Shape, bounds: Bounds): string {
  const { left, right, bottom, top } = bounds;
  const [width, height] = [right - left + 1.2, top - bottom + 1.2];
  const squares = gridOf(bounds)
    .flat()
    .map(
      ([x, y]) => `<rect x="${x}" y="${-y}" width="1" height="1"${hasCell(cells, [x, y]) ? ' class="filled"' : ''}/>`,
    );
  const box = `viewBox="${left - 0.1} ${-top - 0.1} ${width} ${height}" width="${Math.round(CELL_PX * width)}"`;
  return `<svg ${box} aria-hidden="true">${squares.join('')}<circle cx=".5" cy=".5" r=".22"/></svg>${tag('small', pointsText(cells))}`;
}

/** A column for each set of pieces that kick alike. */
function kicksTables({ kicks, shapes, turns }: Rules, language: Language): string {
  if (kicks.kind === 'none' || turns.length === 0) return '';
  const words = handoutWords[language];
  const counts = new Set(Object.values(shapes).map(({ length }) => length));
  const steps = [...counts].flatMap((count) =>
    Array.from({ length: count }, (_, from) => turns.map((way) => [from, rotationAfter(from, way, count)])).flat(),
  );
  const changes = [...new Map(steps.map((step) => [step.join(' → '), step]))].sort();
  const columns = new Map<string, string[]>();
  for (const piece of piecesOf(shapes)) {
    const tries = changes.map(([, [from, to]]) => pointsText(kickOffsets(kicks, piece, from, to))).join('\n');
    columns.set(tries, [...(columns.get(tries) ?? []), piece]);
  }
  const rows = changes.map(([change], at) => [change, ...Array.from(columns.keys(), (tries) => tries.split('\n')[at])]);
  const isUniform = rows.every((row) => row.slice(1).join() === rows[0].slice(1).join());
  const header = [words.turnColumn, ...Array.from(columns.values(), (pieces) => pieces.join(' '))];
  return table(header, isUniform ? [rows[0].with(0, words.anyTurn)] : rows);
}
