import { execFileSync, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { deleteGame } from '../../src/node/games.ts';
import { createRecord, makeEntry } from '../../src/records/entry.ts';
import { COMMAND, scratchFolder } from '../support/command.ts';
import { exportOf, gamesIn, shortGame } from '../support/recorded.ts';
import { databaseAt } from '../support/store.ts';

const OLD_LIST = readFileSync('test/samples/home-v1/scores.jsonl');
const GAMES = JSON.parse(readFileSync('test/samples/export-v1.json', 'utf8')).games;
const ENTRIES = String(OLD_LIST)
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => JSON.parse(line));

/** A copy of a sample folder, and a shell in it in which `scores` is the command. */
function folderLike(sample) {
  const home = scratchFolder();
  cpSync(`test/samples/${sample}`, home, { recursive: true });
  const shell = (line, env = {}) =>
    spawnSync('bash', ['-c', `scores() { "$0" "${COMMAND}" scores "$@"; }; ${line}`, process.execPath], {
      cwd: home,
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C.UTF-8', FANGKUAI_HOME: home, ...env },
    });
  const ids = () =>
    JSON.parse(shell('scores --all --json').stdout)
      .games.map(({ id }) => id)
      .sort();
  const backUp = () => readdirSync(join(home, 'set-aside')).map((name) => readFileSync(join(home, 'set-aside', name)));
  return { home, shell, ids, backUp, list: join(home, 'scores.jsonl') };
}

const idsOf = (entries) => entries.map(({ id }) => id).sort();

function preloading(code) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'preload.cjs'), code);
  return { NODE_OPTIONS: `--require ${join(folder, 'preload.cjs')}` };
}

test('an old folder moves over with its ids, and its list is kept byte for byte', () => {
  const { shell, ids, list } = folderLike('home-v1');
  expect(ids()).toEqual(idsOf(ENTRIES));
  expect(readFileSync(list)).toEqual(OLD_LIST);
  expect(gamesIn(shell('rm -r scores.jsonl replays; scores export').stdout)).toEqual(GAMES);
});

test('the list is read once, so a deleted game does not come back', async () => {
  const { home, ids, list } = folderLike('home-v1');
  vi.stubEnv('FANGKUAI_HOME', home);
  await deleteGame(ENTRIES[0].id, expect.unreachable);
  appendFileSync(list, '\n');
  expect(ids()).toEqual(idsOf(ENTRIES.slice(1)));
});

test('a database of version 1 takes the games that had not moved yet, and none that was deleted', async () => {
  const { home, ids, list } = folderLike('home-v2');
  cpSync('test/samples/home-v1', home, { recursive: true });
  const db = databaseAt(join(home, 'scores.db'));
  await sql`insert or ignore into moved select id from games`.execute(db);
  await db.deleteFrom('games').where('id', '=', ENTRIES[0].id).execute();
  const { entry, replay } = createRecord(shortGame(1), 'Lin', 1);
  writeFileSync(join(home, 'replays', `${entry.id}.json`), replay);
  appendFileSync(list, `${JSON.stringify(makeEntry(entry))}\n`);
  expect(ids()).toEqual(idsOf([...ENTRIES.slice(1), entry]));
  expect((await db.introspection.getTables()).map(({ name }) => name)).toEqual(['games', 'replays', 'schema_version']);
});

test('a move that is killed is done again', () => {
  const { shell } = folderLike('home-v1');
  const killer = preloading(`
    const fs = require('node:fs');
    const { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) =>
      String(path).includes('${ENTRIES[5].id}') ? process.kill(process.pid, 'SIGKILL') : readFileSync(path, ...rest);`);
  expect(shell('scores; echo $?', killer).stdout).toBe('137\n');
  expect(gamesIn(shell('scores export').stdout)).toEqual(GAMES);
});

test.each([8, 48, 64])('a move that runs out of room at %i kB is done again', (kilobytes) => {
  const { shell } = folderLike('home-v1');
  expect(gamesIn(shell(`ulimit -f ${kilobytes}; scores export`).stdout)).toEqual(GAMES);
  expect(gamesIn(shell('scores export').stdout)).toEqual(GAMES);
});

test('a damaged line and a damaged replay are set aside as they were, and the rest move', () => {
  const { home, shell, ids, backUp, list } = folderLike('home-v1');
  const torn = Buffer.from('{"id":"0123456789ab","name":"小').subarray(0, -1);
  const junk = Buffer.from([0xff, 0x7b]);
  appendFileSync(list, torn);
  writeFileSync(join(home, 'replays', `${ENTRIES[0].id}.json`), junk);
  expect(shell('scores')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('a damaged record was set aside'),
  });
  expect([ids(), backUp().sort(Buffer.compare)]).toEqual([idsOf(ENTRIES), [torn, junk]]);
  cpSync('test/samples/export-v1.json', join(home, 'in.json'));
  expect(gamesIn(shell('scores import in.json >&2; scores export').stdout)).toEqual(GAMES);
});

test('a list with a BOM, CRLF and empty lines is the same list', () => {
  const { shell, list } = folderLike('home-v1');
  writeFileSync(list, `\ufeff${String(OLD_LIST).replaceAll('\n', '\r\n\r\n')}`);
  const { stdout, stderr } = shell('scores export');
  expect([gamesIn(stdout), stderr]).toEqual([GAMES, '']);
});

test.each([
  ['in UTF-16', Buffer.from(`\ufeff${OLD_LIST}`, 'utf16le'), 'save it as UTF-8'],
  ['in big-endian UTF-16', Buffer.from(String(OLD_LIST), 'utf16le').swap16(), 'save it as UTF-8'],
  ['in GBK', Buffer.from(String(OLD_LIST).replaceAll('小林', '\xd0\xa1\xc1\xd6'), 'latin1'), 'save it as UTF-8'],
  ['from a newer version', Buffer.from(String(OLD_LIST).replace('"version":1', '"version":2')), 'made by a newer'],
])('a list %s is refused, and left as it was', (_, bytes, message) => {
  const { home, shell, list } = folderLike('home-v1');
  writeFileSync(list, bytes);
  writeFileSync(join(home, 'in.json'), exportOf([shortGame(1)]));
  const before = readdirSync(home);
  for (const line of ['scores', 'scores import in.json']) {
    expect(shell(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(`scores.jsonl: .*${message}`) });
  }
  expect([readFileSync(list), readdirSync(home)]).toEqual([bytes, before]);
});

test.each(['home-v1', 'home-v2', 'home-v3'])(
  'a read-only %s is listed and exported, and refuses an import',
  (sample) => {
    const { home, shell } = folderLike(sample);
    writeFileSync(join(home, 'in.json'), exportOf([shortGame(1)]));
    execFileSync('chmod', ['-R', 'a=rX', home]);
    // Root may write anywhere, so it gives up its rights, once it has loaded code that others may not be able to read.
    const user = preloading(`
    if (process.getuid() === 0) {
      const Module = require('node:module');
      const { _load } = Module;
      Module._load = (...args) => {
        const user = process.geteuid();
        process.seteuid(0);
        try { return _load.apply(Module, args); } finally { process.seteuid(user); }
      };
      process.seteuid(65534);
    }`);
    expect(gamesIn(shell('scores export', user).stdout)).toEqual(GAMES);
    const { games } = JSON.parse(shell('scores --all --json', user).stdout);
    expect(games.map(({ replay }) => JSON.parse(readFileSync(replay, 'utf8'))).reverse()).toEqual(
      GAMES.map(({ replay }) => replay),
    );
    expect(shell('scores import in.json', user)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^fangkuai: .*scores.db: .*(denied|read-only)\n$/),
    });
  },
);

test('an import that runs out of room says so, and loses nothing', () => {
  const { home, shell, ids } = folderLike('home-v2');
  writeFileSync(join(home, 'in.json'), exportOf([1, 2, 3].map((seed) => shortGame(seed))));
  for (const kilobytes of [8, 76]) {
    const run = shell(`ulimit -f ${kilobytes}; scores import in.json`);
    expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^fangkuai: .*full.*\n$/) });
    expect(ids()).toEqual(idsOf(ENTRIES));
  }
});

test('an export that is cut short leaves the old file, and no other', () => {
  const { home, shell } = folderLike('home-v2');
  const run = shell(
    `cp ${resolve('test/samples/export-v1.json')} out.json; scores > /dev/null; ulimit -f 8; scores export out.json --lang zh`,
  );
  expect([run.status, run.stderr]).toEqual([2, 'fangkuai: out.json: 文件大小会超出系统的限制\n']);
  expect([readFileSync(join(home, 'out.json'), 'utf8'), readdirSync(home)]).toEqual([
    readFileSync('test/samples/export-v1.json', 'utf8'),
    ['identity.json', 'out.json', 'players.json', 'scores.db'],
  ]);
});

test('a damaged page of the database costs an export only the games on it', () => {
  const { home, shell } = folderLike('home-v2');
  const bytes = readFileSync(join(home, 'scores.db'));
  writeFileSync(join(home, 'scores.db'), bytes.fill(0xff, bytes.length - 4096));
  const { status, stdout, stderr } = shell('scores export');
  expect([status, stderr]).toEqual([1, expect.stringContaining('this database is damaged')]);
  expect(gamesIn(stdout)).toEqual(GAMES.slice(0, -1));
});

test('a writer waits for one that is held up, and a reader need not', async () => {
  const { home, shell } = folderLike('home-v3');
  shell('scores');
  const held = await databaseAt(join(home, 'scores.db')).startTransaction().execute();
  await held.deleteFrom('games').where('id', '=', ENTRIES[0].id).execute();
  vi.stubEnv('FANGKUAI_HOME', home);
  const waiting = deleteGame(ENTRIES[1].id, expect.unreachable);
  expect(await Promise.race([waiting, setTimeout(100, 'waiting')])).toBe('waiting');
  expect(gamesIn(shell('scores export').stdout)).toEqual(GAMES);
  await held.commit().execute();
  await waiting;
  expect(gamesIn(shell('scores export').stdout)).toEqual(GAMES.slice(2));
});

test('an export goes through a link, and keeps a private file private', () => {
  const { home, shell } = folderLike('home-v2');
  writeFileSync(join(home, 'real.json'), '', { mode: 0o600 });
  symlinkSync('real.json', join(home, 'link.json'));
  expect(gamesIn(shell('scores export link.json >&2; cat real.json').stdout)).toEqual(GAMES);
  expect(statSync(join(home, 'real.json')).mode & 0o777).toBe(0o600);
});

test.each([
  ['scores export > /dev/full', 2, 'fangkuai: stdout: no space is left on the disk\n'],
  ['scores > /dev/full', 2, 'fangkuai: stdout: no space is left on the disk\n'],
  ['ulimit -f 8; scores export > out', 2, 'fangkuai: stdout: the file would be larger than this system allows\n'],
  ['scores export nowhere/out', 2, 'fangkuai: nowhere/out: no such file or folder\n'],
  ['set -o pipefail; scores export | true', 0, ''],
  ['scores replay 0 2> /dev/full', 2, ''],
])('`%s` ends with no stack trace', (line, status, stderr) => {
  expect(folderLike('home-v2').shell(line)).toMatchObject({ status, stderr });
});
