import { expect, test } from 'vitest';
import { advance } from '../../src/engine/game.ts';
import { setLevel } from '../../src/engine/levels.ts';
import { colouringOf, recoloured } from '../../src/present/level-colours.ts';
import { paletteOf } from '../../src/present/palettes.ts';
import { shownSplits, talliesOf } from '../../src/present/tallies.ts';
import { createRecord, makeEntry, parseEntry } from '../../src/records/entry.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { gameOf, repeated, tap } from '../support/game.ts';
import { shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';

test('tallies follow from a rule set’s parts, and not from its name', () => {
  expect(RULE_NAMES.filter((name) => talliesOf(gameOf(name)))).toEqual(['nes', 'arcade']);
  expect(talliesOf(gameOf({ ...BUILT_IN.modern, name: 'nes' }))).toBeNull();
});

test('tetris rate, drought, burn and piece counts', () => {
  const rules = { ...BUILT_IN.modern, scoring: BUILT_IN.nes.scoring };
  const game = gameOf(rules, { queue: 'IITO', board: ['XXX....XXX', ...repeated('XXXXX.XXXX', 4)] });
  expect(talliesOf(game).figures[0]).toEqual(['quadRate', '–']);
  tap(game, 'drop cw drop');
  tap(game, 'drop');
  const { figures, pieces } = talliesOf(game);
  expect(Object.fromEntries(figures)).toEqual({ quadRate: '80%', drought: '2', burn: '1' });
  expect(Object.fromEntries(pieces)).toEqual({ I: 2, O: 1, T: 1, S: 0, Z: 0, J: 0, L: 0 });
});

test('each section has its own time, and the last is named by the last level', () => {
  const game = gameOf('arcade', { gravity: false });
  for (let section = 1; section <= 9; section++) {
    advance(game, game.time + 60_000 + 100 * section);
    setLevel(game, 100 * section + 1);
  }
  advance(game, game.time + 5400);
  const { sections } = talliesOf(game);
  expect([sections[0], ...sections.slice(8)]).toEqual([
    ['100', '1:00.1'],
    ['900', '1:00.9'],
    ['999', '0:05'],
  ]);
});

test('the nes skin has ten colourings, which give way to colours chosen for seeing', () => {
  const cellsAt = (skin, startLevel, settings = DEFAULT_SETTINGS) => {
    const colouring = colouringOf(skin, gameOf('nes', { startLevel }));
    return JSON.stringify(recoloured(paletteOf(skin, settings), skin, colouring, settings).cells);
  };
  const levels = [...Array(20).keys()];
  const countOf = (...look) => new Set(levels.map((level) => cellsAt(look[0], level, look[1]))).size;
  expect([countOf('nes'), countOf('ink'), countOf('nes', { safeColours: true })]).toEqual([10, 1, 1]);
  expect(cellsAt('nes', 10)).toBe(JSON.stringify(paletteOf('nes', DEFAULT_SETTINGS).cells));
});

test('a sprint’s stored record shows its splits, and a marathon’s none', () => {
  const entryOf = (replay) => parseEntry(makeEntry(createRecord(replay, 'Lin', 0).entry));
  const sprint = entryOf(tidyGame(sprintSetup(1)));
  expect(shownSplits(sprint).map(([lines]) => lines)).toEqual(['10', '20', '30', '40']);
  expect(sprint.splits.at(-1)).toBe(sprint.result.time);
  expect(shownSplits({ ...entryOf(shortGame(1)), splits: [9000] })).toEqual([]);
});
