import { expect, test } from 'vitest';
import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { versusWords } from '../../src/i18n/versus.ts';
import { createSetup } from '../../src/modes/setup.ts';
import { DEFAULT_OPTIONS, parseOptions } from '../../src/net/options.ts';
import { firstSeatFigure, matchSummary, seatNames, winnerText } from '../../src/present/match-figures.ts';
import { optionRows } from '../../src/present/match-options.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { shortName } from '../../src/web/game/match/short-name.ts';
import { wallLayout } from '../../src/web/game/match/wall-layout.ts';

const setupOf = (seats, changes = {}) =>
  createSetup(BUILT_IN.modern, 1, {
    mode: { kind: 'versus' },
    seats: seats.map((seat, team) => ({ team, handling: DEFAULT_HANDLING, bot: null, ...seat })),
    ...changes,
  });
const named = (names) => [...names].map((name) => ({ name }));
const round = (winner, places) => ({ winner, places, time: 1000, pieces: places, attack: places });

test('a seat goes by its name, and computers of one level by number', () => {
  const setup = setupOf([{ name: 'Lin' }, { bot: 1 }, { bot: 1 }, { bot: 5 }, { bot: 1, name: 'Robo' }]);
  expect(seatNames(setup, versusWords.en)).toEqual(['Lin', 'Novice 1', 'Novice 2', 'Computer (Master)', 'Robo']);
});

test('the winner is told from the reader’s seat', () => {
  const told = (names, own) => winnerText(setupOf(named(names)), 1, versusWords.en, own);
  expect([told('AB', 1), told('AB', 0), told('AB', null), told('ABC', 0)]).toEqual([
    'You win',
    'You lose',
    'B wins',
    'B wins',
  ]);
});

test('a race of many is summed up by its mode and its leaders', () => {
  const setup = setupOf(named('ABCDE'), { mode: { kind: 'timed-marathon' }, countdown: 3000 });
  const result = { time: 1000, winner: 3, rounds: [round(3, [5, 2, 3, 1, 4])] };
  expect(matchSummary({ setup, result }, 'en')).toBe(
    'Five-minute Marathon · 5 players · First to 1 · D 1, B 0, C 0, … · Time 0:01.000',
  );
});

test.each([
  ['no round', [], '0–0'],
  ['a first seat that is in the second team', [round(1, [1, 2]), round(1, [1, 2]), round(0, [2, 1])], '2–1'],
  ['a draw', [round(null, [1, 1])], '0–0'],
  ['a larger field', [round(2, [3, 2, 1, 4])], '#3'],
  ['three teams', [round(1, [3, 1, 1, 2, 2, 3])], '#3'],
])('the history’s figure for %s', (_, rounds, figure) => {
  expect(firstSeatFigure(rounds)).toBe(figure);
});

test('a host accepts every option on offer, and its copy of the rules is listed once', () => {
  const ruleSets = Object.values(BUILT_IN);
  const rows = optionRows(parseOptions(structuredClone(DEFAULT_OPTIONS)), ruleSets, 'zh');
  expect(rows.find(({ name }) => name === 'rules').options).toHaveLength(ruleSets.length);
  for (const [options] of rows.flatMap((row) => row.options)) expect(parseOptions(options)).toEqual(options);
});

test.each([
  [704, 200, 2],
  [700, 680, 1],
  [1900, 950, 1],
])('up to 100 small boards fit apart in %i × %i', (width, height, ratio) => {
  for (let count = 1; count <= 100; count++) {
    const { boxes, edge, label } = wallLayout(BUILT_IN.modern.field, count, width, height, ratio);
    const isInside = (box) =>
      Math.min(box.x, box.y) >= edge &&
      box.x + box.width + edge <= width &&
      box.y + box.height + edge + label <= height;
    expect(boxes.filter(isInside)).toHaveLength(count);
    expect(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
  }
});

test.each([
  ['Mei', 'Mei'],
  ['Master 2', 'Mas…2'],
  ['Student 41', 'St…41'],
  ['Jo Anderson', 'Jo A…'],
  ['𠮷𠮷𠮷', '𠮷𠮷…'],
])('under a small board, %s is written as %s', (name, shown) => {
  expect(shortName(name, (text) => text.length <= 5)).toBe(shown);
});
