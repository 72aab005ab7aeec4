import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { dataPath } from '../../src/node/data-folder.ts';
import * as games from '../../src/node/games.ts';
import { withPlayers } from '../../src/node/players.ts';
import { loadSavedGames, SaveFile } from '../../src/node/saved-game.ts';
import { loadSettings, saveSettings } from '../../src/node/settings.ts';
import { createRecord } from '../../src/records/entry.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { scratchFolder } from '../support/command.ts';
import { shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';

const unfinished = tidyGame(sprintSetup(1), { until: 5000 });
let reported = [];
const report = (problem) => reported.push(problem.message);

beforeEach(() => {
  vi.stubEnv('FANGKUAI_HOME', scratchFolder());
  reported = [];
});

test('a game is added, ranked, named with its player and deleted', async () => {
  const replay = tidyGame(sprintSetup(1, { mode: { kind: 'sprint', lines: 20 } }));
  const { entry, rank } = await games.addGame(createRecord(replay, '', 1), report);
  expect([rank, await games.loadReplay(entry, report)]).toEqual([1, replay]);
  expect(await games.bestSplits({ ...replay.setup, seed: 9 }, report, entry)).toEqual([
    entry.splits[0],
    replay.result.time,
  ]);
  const [{ player }] = (await games.loadTopTens(report))[0].entries;
  await withPlayers(report, (players) => players.rename(player, ' 小林 '));
  expect((await games.loadTopTens(report))[0].entries).toEqual([{ ...entry, player, name: '小林' }]);
  await games.deleteGame(entry.id, report);
  expect([await games.loadTopTens(report), existsSync(dataPath('replays')), reported]).toEqual([[], false, []]);
});

const savedGames = () => loadSavedGames(report).map(({ replay }) => replay);

test('settings and a saved game come back as they were', async () => {
  await saveSettings({ name: '小林' }, report);
  const file = new SaveFile();
  file.write(unfinished);
  expect([(await loadSettings(report)).name, savedGames()]).toEqual(['小林', [unfinished]]);
  file.remove();
  expect([savedGames(), reported]).toEqual([[], []]);
});

test('each game has a save of its own, which only a later moment of it replaces', () => {
  const [early, late, other] = [
    [1, 2000],
    [1, 4000],
    [2, 2000],
  ].map(([seed, until]) => tidyGame(sprintSetup(seed), { until }));
  const file = new SaveFile();
  file.write(early);
  new SaveFile().write(other);
  file.write(late);
  expect(new Set(savedGames())).toEqual(new Set([late, other]));
  file.remove();
  expect(savedGames()).toEqual([other]);
});

test('a save that cannot be read is set aside, and no other game replaces it', () => {
  writeFileSync(dataPath('saved-game.json'), '{"format":"fangk');
  new SaveFile().write(unfinished);
  expect(savedGames()).toEqual([unfinished]);
  const [aside] = readdirSync(dataPath('set-aside'));
  expect(readFileSync(dataPath('set-aside', aside), 'utf8')).toBe('{"format":"fangk');
  expect(reported).toEqual([expect.stringContaining(aside)]);
});

test('settings from a newer version are reported, and never overwritten', async () => {
  const text = '{"format":"fangkuai-settings","version":2}';
  writeFileSync(dataPath('settings.json'), text);
  expect([await loadSettings(report), reported]).toEqual([
    DEFAULT_SETTINGS,
    [expect.stringContaining('newer Fangkuai')],
  ]);
  await saveSettings({ name: 'a' }, report);
  expect(readFileSync(dataPath('settings.json'), 'utf8')).toBe(text);
});

test('with no usable data folder, loading reports it and saving fails', async () => {
  writeFileSync(dataPath('file'), '');
  vi.stubEnv('FANGKUAI_HOME', dataPath('file', 'home'));
  expect([await loadSettings(report), reported]).toEqual([
    DEFAULT_SETTINGS,
    [expect.stringContaining('cannot be read')],
  ]);
  await expect(games.addGame(createRecord(shortGame(1), '', 1), report)).rejects.toThrow(dirname(dataPath()));
});
