import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { InputError } from '../../src/i18n/problem.ts';
import { explained } from '../../src/node/system-error.ts';
import { createRecord } from '../../src/records/entry.ts';
import { openExport } from '../../src/records/export-file.ts';
import { standingOf } from '../../src/records/store.ts';
import { exportGames, importGames } from '../../src/records/transfer.ts';
import { damagedCopies } from '../support/damage.ts';
import { exportOf, shortGame } from '../support/recorded.ts';
import { storeOf } from '../support/store.ts';

const records = [1, 2, 3].map((seed) => createRecord(shortGame(seed), '林', seed));
const [first, second] = records;
const quietly = { report() {}, progress() {} };

async function listed(entries) {
  const all = [];
  for await (const entry of entries) all.push(entry);
  return all;
}

/** Gives the text's bytes in parts of this size. */
const sourceOf = (text, size = 1000) =>
  async function* () {
    const bytes = Buffer.from(text);
    for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
  };

test('each game is added once, and keeps its first owner', async () => {
  const { store } = await storeOf();
  expect(await store.add([first])).toBe(1);
  expect(await store.add([{ ...first, entry: { ...first.entry, name: '小林' } }, second, second])).toBe(1);
  expect(await listed(store.oldestFirst())).toEqual([first.entry, second.entry]);
});

test('a deleted game takes its replay with it', async () => {
  const { store } = await storeOf();
  await store.add(records);
  await store.delete(first.entry.id);
  expect(await store.count()).toBe(2);
  await expect(store.replayText(first.entry)).rejects.toThrow('no replay');
});

test('a change that meets a full disk is named for that, and leaves the store as it was', async () => {
  const { db, store } = await storeOf();
  await store.add([first]);
  await sql`pragma max_page_count = 1`.execute(db);
  expect(await store.add(records).catch(explained)).toMatchObject({ code: 'diskFull' });
  expect(await listed(store.oldestFirst())).toEqual([first.entry]);
  await sql`pragma max_page_count = 1000`.execute(db);
  expect(await store.add(records)).toBe(2);
});

test('many games of one date are each listed once, in both orders', async () => {
  const entries = Array.from({ length: 1100 }, (_, at) => ({ ...first.entry, id: String(at).padStart(12, '0') }));
  const { store } = await storeOf(entries);
  expect(await listed(store.oldestFirst())).toEqual(entries);
  expect(await listed(store.newestFirst())).toEqual(entries.toReversed());
});

test('merits rank by their first number that differs, whatever its sign and size', async () => {
  const merits = [
    [-Number.MAX_SAFE_INTEGER, 0],
    [-10, 5],
    [-9, -1],
    [-9, 2],
    [-9, 10],
    [0, 0],
    [2 ** 40, 0],
  ];
  const entries = merits.map((rankValues, at) => ({
    ...first.entry,
    rankValues,
    id: String(9 - at).padStart(12, '0'),
  }));
  const { store } = await storeOf(entries);
  expect(await store.best(first.entry.table, 10)).toEqual(entries);
  expect(await standingOf(store, entries[3])).toMatchObject({ rank: 4, best: entries[0] });
});

test.each([
  ['replays', 'replay', Buffer.from([0x7b, 0xff, 0x00])],
  ['replays', 'replay', Buffer.from(second.replay.replace('"score":', '"score":1'))],
  ['games', 'entry', Buffer.from([0x7b, 0xff, 0x00])],
])('adding a game again repairs its row in %s, and sets the old bytes aside', async (table, column, bytes) => {
  const { db, store, aside, reported } = await storeOf();
  await store.add(records);
  await db.updateTable(table).set(column, bytes).where('id', '=', second.entry.id).execute();
  await store.add(records);
  expect([aside, reported]).toEqual([[bytes], [expect.stringContaining('set aside as place 1')]]);
  expect(await listed(store.oldestFirst())).toEqual(records.map(({ entry }) => entry));
  expect(await store.replayText(second.entry)).toBe(second.replay);
});

test.each([1, 7, 100_000])('an export read %i bytes at a time comes out as it went in', async (size) => {
  const text = exportOf([shortGame(1), shortGame(2)], '小明🎮"\\');
  const { store } = await storeOf();
  const counts = await importGames(store, await openExport(sourceOf(text, size)), 0, quietly);
  expect(counts).toEqual({ added: 2, known: 0, refused: 0 });
  const parts = [];
  await exportGames(store, {}, (part) => parts.push(part), quietly);
  expect(parts.join('')).toBe(text);
});

test('an export with any one value damaged gives the true game or a clear error', async () => {
  const game = shortGame(1);
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(damagedCopies(JSON.parse(exportOf([game]))), async (damaged) => {
      const file = await openExport(sourceOf(JSON.stringify(damaged) ?? '')).catch((error) => error);
      if (file instanceof Error) return void expect(file).toBeInstanceOf(InputError);
      const { store } = await storeOf();
      const problems = [];
      const { added, refused } = await importGames(store, file, 0, { ...quietly, report: (it) => problems.push(it) });
      const results = (await listed(store.oldestFirst())).map(({ result }) => result);
      expect(results).toEqual(Array(added).fill(game.result));
      expect(problems).toEqual(Array(refused).fill(expect.any(InputError)));
      expect(added + refused).toBe(file.count);
      seen.add(added > 0 ? 'added' : 'refused');
    }),
    { seed: 1, numRuns: 80 },
  );
  expect([...seen].sort()).toEqual(['added', 'refused']);
});
