import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { makeReplay, replayText } from '../../src/replay/format.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { exportOf, shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';

// A teacher with no host collects files by hand.

const sprint = (pace, until, style = pace) => tidyGame(sprintSetup(7, { seedChosen: true }), { pace, until, style });

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function teacher() {
  const env = { FANGKUAI_HOME: scratchFolder() };
  const run = (...args) => fangkuai(['scores', ...args], { env });
  return {
    run,
    listed: () =>
      run('--csv')
        .stdout.trim()
        .split('\r\n')
        .slice(1)
        .map((row) => row.split(',', 2).join()),
  };
}

test('a folder of replays and exports is ranked, each under its player’s name', () => {
  const { format, ...rest } = makeReplay(sprint(120));
  const folder = folderOf({
    '小明-fangkuai-sprint-0-31.json': replayText(sprint(40)),
    'Wei/fangkuai-sprint-0-50.JSON': `\ufeff${replayText(sprint(80)).replace('\n', '\r\n')}`,
    '=1+1 (2).json': JSON.stringify({ ...rest, format }, null, 2),
    'export.json': exportOf([sprint(160)], 'Ann'),
    'Late.json': replayText(sprint(60, 3000)),
    '__MACOSX/._Wei.json': 'rubbish',
    'notes.txt': 'rubbish',
  });
  const { run, listed } = teacher();
  expect(run('import', folder)).toMatchObject({ status: 0, stdout: 'Added 5 games.\n', stderr: '' });
  expect(listed()).toEqual(['1,"小明"', '2,"Wei"', `3,"'=1+1"`, '4,"Ann"', ',"Late"']);
});

test('a player’s replay is added once, whatever its file’s name and date, and a copy of another’s is kept and named', () => {
  const text = replayText(shortGame(1));
  const folder = folderOf({ 'Ann.json': text, 'again/Ann.json': text, 'Bob.json': text });
  utimesSync(join(folder, 'again/Ann.json'), 1e9, 1e9);
  const { run, listed } = teacher();
  run('import', join(folder, 'Ann.json'));
  const { stdout, stderr } = run('import', folder);
  expect([stdout, listed()]).toEqual(['Added 1 game; 2 already here.\n', ['1,"Ann"', '1,"Bob"']]);
  expect(stderr).toMatch(/^fangkuai: The game of Bob .* resembles that of Ann .*\n$/);
});

test('a near copy is kept and named, in a replay or an export, and equal results share a place in every list', () => {
  const { run, listed } = teacher();
  run('import', folderOf({ 'Ann.json': replayText(sprint(80)) }));
  const copy = sprint(79, undefined, 80);
  const folder = folderOf({
    'Bob.json': replayText(copy),
    'e.json': exportOf([copy], 'Cy'),
    'Di.json': replayText(sprint(160)),
  });
  const { status, stderr } = run('import', folder);
  expect([status, stderr.match(/\w+(?= \()/g)]).toEqual([0, ['Cy', 'Ann', 'Bob', 'Ann']]);
  expect(listed()).toEqual(['1,"Cy"', '1,"Bob"', '3,"Ann"', '4,"Di"']);
  expect(JSON.parse(run('--json').stdout).tables[0].entries.map(({ rank }) => rank)).toEqual([1, 1, 3, 4]);
  expect(
    run()
      .stdout.match(/^ *\d+/gm)
      .map(Number),
  ).toEqual([1, 1, 3, 4]);
});

test('a file that is false or unreadable is named, and the others are added', () => {
  const game = shortGame(2);
  const forged = replayText({ ...game, result: { ...game.result, score: 1e6 } });
  const folder = folderOf({
    'Ann.json': replayText(shortGame(1)),
    'Bob.json': forged,
    'Cut.json': forged.slice(0, 200),
  });
  const { run, listed } = teacher();
  expect(run('import', join(folder, 'Bob.json'), join(folder, 'Ann.json')).status).toBe(1);
  const { status, stderr } = run('import', folder, join(folder, 'missing.json'));
  expect([status, stderr.match(/\w+\.json/g), listed()]).toEqual([
    2,
    ['Bob.json', 'Cut.json', 'missing.json'],
    ['1,"Ann"'],
  ]);
  expect(run('import', scratchFolder())).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no .json files'),
  });
});
