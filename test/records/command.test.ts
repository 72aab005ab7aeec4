import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { makeReplay, replayText } from '../../src/replay/format.ts';
import { COMMAND, fangkuai, scratchFolder } from '../support/command.ts';
import { exportOf, shortGame } from '../support/recorded.ts';

const games = (...seeds) => seeds.map((seed) => shortGame(seed));

function fileOf(text) {
  const path = join(scratchFolder(), 'file.json');
  writeFileSync(path, text);
  return path;
}

/** A data folder with these games in it. */
function homeWith(replays, name) {
  const home = scratchFolder();
  const scores = (...args) => fangkuai(['scores', ...args], { env: { FANGKUAI_HOME: home } });
  if (replays.length > 0) expect(scores('import', fileOf(exportOf(replays, name))).status).toBe(0);
  const all = () => JSON.parse(scores('--all', '--json').stdout).games;
  return { home, scores, all, ledger: join(home, 'scores.jsonl') };
}

test('verify exits with 0 for a true result, 1 for a false one and 2 for a file cut short', () => {
  const replay = shortGame(1);
  const text = replayText(replay);
  const forged = JSON.stringify(makeReplay({ ...replay, result: { ...replay.result, score: 999_999 } }));
  expect(fangkuai(['verify', fileOf(`\ufeff${text}\r\n`)])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Verified/),
  });
  const failed = fangkuai(['verify', fileOf(forged)]);
  expect([failed.status, failed.stdout]).toEqual([1, expect.stringContaining('score: stated 999999, really')]);
  const cut = fangkuai(['verify', fileOf(text.slice(0, -40))]);
  expect([cut.status, cut.stderr]).toEqual([2, expect.stringContaining('file.json: not valid JSON')]);
  expect(fangkuai(['verify', fileOf(text.padEnd(20_000_001))]).stderr).toContain('the limit is 20 MB');
});

test('importing twice adds nothing, and the export is the file that came in', () => {
  const text = exportOf(games(1, 2, 3), '小明🎮');
  const { scores } = homeWith([]);
  expect(scores('import', fileOf(text)).stdout).toBe('Added 3 games.\n');
  expect(scores('import', fileOf(text)).stdout).toBe('Added 0 games; 3 already here.\n');
  expect(scores('export').stdout).toBe(text);
  const [{ entries }] = JSON.parse(scores('--json').stdout).tables;
  expect(entries.map(({ rank, name }) => `${rank} ${name}`)).toEqual(['1 小明🎮', '2 小明🎮', '3 小明🎮']);
  expect(scores('replay', entries[0].id).stdout).toBe(readFileSync(entries[0].replay, 'utf8'));
});

test('an import refuses a false score by its place, and takes the rest', () => {
  const [honest, other] = games(1, 2);
  const { scores, all } = homeWith([]);
  const run = scores('import', fileOf(exportOf([honest, { ...other, result: { ...other.result, score: 5 } }])));
  expect([run.status, run.stderr]).toEqual([1, expect.stringMatching(/games\[1\].*score is given as 5/)]);
  expect(all().map(({ score }) => score)).toEqual([honest.result.score]);
});

test('a name with terminal escapes stays text', () => {
  const { scores } = homeWith(games(1), '\x1b]0;x\x07\x9b2J\rEve');
  const { stdout } = scores();
  expect(stdout).toContain('Eve');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('a damaged record is set aside and reported, and the rest are intact', () => {
  const { home, scores, all, ledger } = homeWith(games(1, 2, 3));
  const lines = readFileSync(ledger, 'utf8').split('\n');
  writeFileSync(ledger, lines.with(2, lines[2].slice(0, 50)).join('\n'));
  const run = scores();
  expect([run.status, run.stderr]).toEqual([0, expect.stringContaining('a damaged record was set aside')]);
  const [aside] = readdirSync(join(home, 'set-aside'));
  expect(readFileSync(join(home, 'set-aside', aside), 'utf8')).toBe(`${lines[2].slice(0, 50)}\n`);
  expect(all()).toHaveLength(2);
});

test('a damaged replay is set aside, spoils no export, and is restored by an import', () => {
  const { home, scores, all } = homeWith(games(1, 2));
  writeFileSync(all()[0].replay, '{"format');
  const run = scores('export');
  expect([run.status, run.stdout]).toEqual([1, exportOf(games(1))]);
  expect(run.stderr).toContain(join(home, 'set-aside'));
  scores('import', fileOf(exportOf(games(2))));
  expect(scores('export').stdout).toBe(exportOf(games(1, 2)));
});

test('files from a newer version are refused by name, and left untouched', () => {
  const newer = (text) => text.replace('"version":1', '"version":2');
  const { home, scores, ledger } = homeWith(games(1));
  expect(scores('import', fileOf(newer(exportOf(games(2))))).stderr).toContain('fangkuai-scores version 2');
  const text = newer(readFileSync(ledger, 'utf8'));
  writeFileSync(ledger, text);
  for (const run of [scores(), scores('import', fileOf(exportOf(games(2))))]) {
    expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('scores.jsonl: made by a newer Fangkuai')]);
  }
  expect(readFileSync(ledger, 'utf8')).toBe(text);
  expect(readdirSync(home, { recursive: true })).toHaveLength(3);
});

test('20 processes importing at once lose nothing and add nothing twice', async () => {
  const { home, all } = homeWith([]);
  const imports = Array.from({ length: 20 }, (_, seed) =>
    promisify(execFile)(process.execPath, [COMMAND, 'scores', 'import', fileOf(exportOf(games(seed, 99)))], {
      env: { FANGKUAI_HOME: home },
    }),
  );
  const added = (await Promise.all(imports)).map(({ stdout }) => Number(/\d+/.exec(stdout)));
  expect(added.reduce((sum, count) => sum + count)).toBe(21);
  expect(new Set(all().map(({ id }) => id)).size).toBe(21);
});

/** Loaded before the command: writes half of the first text that holds `marker`, and then is killed. */
const dieWriting = (marker) => `
  import fs from 'node:fs';
  const { writeSync } = fs;
  fs.writeSync = (file, text, ...rest) => {
    if (!String(text).includes('${marker}')) return writeSync(file, text, ...rest);
    writeSync(file, text.slice(0, text.length / 2));
    process.kill(process.pid, 'SIGKILL');
  };`;

test.each(['fangkuai-replay', 'fangkuai-ledger'])('a process killed halfway through a %s loses nothing', (marker) => {
  const { home, scores, ledger } = homeWith(games(1));
  const file = fileOf(exportOf(games(2)));
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(dieWriting(marker))}`;
  expect(fangkuai(['scores', 'import', file], { env: { FANGKUAI_HOME: home, NODE_OPTIONS } }).signal).toBe('SIGKILL');
  expect(scores('export')).toMatchObject({ stdout: exportOf(games(1)), stderr: '' });
  // Ages the dead process's lock, in place of waiting for it to go stale.
  mkdirSync(`${ledger}.lock`, { recursive: true });
  utimesSync(`${ledger}.lock`, 0, 0);
  expect(scores('import', file).stdout).toBe('Added 1 game.\n');
  expect(scores('export').stdout).toBe(exportOf(games(1, 2)));
});
