import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { makeReplay, replayText } from '../../src/replay/format.ts';
import { COMMAND, fangkuai, scratchFolder } from '../support/command.ts';
import { exportOf, gamesIn, shortGame } from '../support/recorded.ts';
import { databaseAt } from '../support/store.ts';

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
  return { home, scores, all, database: join(home, 'scores.db') };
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

test('importing twice adds nothing, and the export has the games that came in', () => {
  const text = exportOf(games(1, 2, 3), '小明🎮');
  const { scores } = homeWith([]);
  expect(scores('import', fileOf(text)).stdout).toBe('Added 3 games.\n');
  expect(scores('import', fileOf(text)).stdout).toBe('Added 0 games; 3 already here.\n');
  expect(gamesIn(scores('export').stdout)).toEqual(gamesIn(text));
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

test('a damaged replay is set aside, spoils no export, and is restored by an import', async () => {
  const { home, scores, all, database } = homeWith(games(1, 2));
  await sql`update replays set replay = '{"format' where id = ${all()[0].id}`.execute(databaseAt(database));
  const run = scores('export');
  expect([run.status, gamesIn(run.stdout)]).toEqual([1, gamesIn(exportOf(games(1)))]);
  expect(run.stderr).toContain(join(home, 'set-aside'));
  scores('import', fileOf(exportOf(games(2))));
  expect(gamesIn(scores('export').stdout)).toEqual(gamesIn(exportOf(games(1, 2))));
});

test.each(['import', 'listing'])(
  'a damaged replay file is set aside as it was, and written again by the next %s',
  (by) => {
    const { home, scores, all } = homeWith(games(1));
    const [{ replay }] = all();
    const junk = Buffer.from([0x7b, 0xff, 0x00, 0xc3]);
    writeFileSync(replay, junk);
    if (by === 'import') scores('import', fileOf(exportOf(games(1))));
    else all();
    expect(readFileSync(replay, 'utf8')).toBe(replayText(shortGame(1)));
    const [aside] = readdirSync(join(home, 'set-aside'));
    expect(readFileSync(join(home, 'set-aside', aside))).toEqual(junk);
  },
);

test('an export and a database from a newer version are refused by name, and left untouched', async () => {
  const { scores, database } = homeWith(games(1));
  const newer = exportOf(games(2)).replace('"version":1', '"version":2');
  expect(scores('import', fileOf(newer)).stderr).toContain('fangkuai-scores version 2');
  await sql`insert into schema_version values (99)`.execute(databaseAt(database));
  const bytes = readFileSync(database);
  for (const run of [scores(), scores('import', fileOf(exportOf(games(2))))]) {
    expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(/scores.db: made by a newer.*version 99/)]);
  }
  expect(readFileSync(database).equals(bytes)).toBe(true);
});

test('a file that is no database is named, and left untouched', () => {
  const { scores, database } = homeWith([]);
  writeFileSync(database, 'junk'.repeat(999));
  const run = scores('import', fileOf(exportOf(games(1))));
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('scores.db: this database is damaged')]);
  expect(readFileSync(database, 'utf8')).toBe('junk'.repeat(999));
});

const twoGames = exportOf(games(1, 2), '小林');
const lastNameInGbk = Buffer.from(exportOf(games(1, 2)).replace(/Lin(?!.*Lin)/s, '\xd0\xa1\xc1\xd6'), 'latin1');

test.each([
  ['in GBK', lastNameInGbk, 'save it as UTF-8'],
  ['in UTF-16', Buffer.from(`\ufeff${twoGames}`, 'utf16le'), 'save it as UTF-8'],
  ['cut short', twoGames.slice(0, -3), 'cut short'],
  ['that is empty', '', 'empty'],
  ['with a stray word', twoGames.replace('\n]', '\noops]'), 'not valid JSON at line 4'],
  ['with an endless game', twoGames.slice(0, twoGames.indexOf('小')).padEnd(22_000_000, 'x'), 'the limit is 20 MB'],
])('an export %s is refused whole', (_, content, message) => {
  const { home, scores } = homeWith([]);
  const run = scores('import', fileOf(content));
  expect([run.status, run.stderr, readdirSync(home)]).toEqual([2, expect.stringContaining(message), []]);
});

test.each([
  [
    'indented, with a BOM and CRLF',
    `\ufeff${JSON.stringify(JSON.parse(twoGames), null, 2).replaceAll('\n', '\r\n')}\r\n`,
  ],
  ['with its games first', JSON.stringify({ games: [], ...JSON.parse(twoGames) })],
  ['with escaped names', twoGames.replaceAll('小', '\\u5c0f')],
])('an export %s is the same export', (_, text) => {
  const { scores } = homeWith([]);
  expect(scores('import', fileOf(text)).stdout).toBe('Added 2 games.\n');
  expect(gamesIn(scores('export').stdout)).toEqual(gamesIn(twoGames));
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
