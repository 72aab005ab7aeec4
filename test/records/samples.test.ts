import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLink } from '../../src/records/links/replay.ts';
import { EXPORTED, exportStores, parseExportedStores, STORES } from '../../src/records/stores.ts';
import { parseReplay } from '../../src/replay/format.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { gamesIn } from '../support/recorded.ts';

// What released versions wrote. These files never change, and every later version must open them whole.

const sample = (name) => `test/samples/${name}`;
const read = (name) => readFileSync(sample(name), 'utf8');
const scores = (home, ...args) => fangkuai(['scores', ...args], { env: { FANGKUAI_HOME: home } });

test.each([
  ['replay-v1.json', 'Time 1:23.684'],
  ['match-v1.json', 'Player 2–0 Computer'],
  ['replay-v2.json', 'Time 1:18.207'],
  ['replay-v2-das-cut.json', 'Time 0:41.467'],
  ['match-v2.json', '小林 1, Wei 0, Ann 0'],
  ['home-v1/saved-game.json', 'Not finished'],
])('%s verifies', (name, result) => {
  expect(fangkuai(['verify', sample(name)])).toMatchObject({ status: 0, stdout: expect.stringContaining(result) });
});

test('a link of version 1 is the same game as its file', async () => {
  expect(await parseLink(read('replay-link-v1.txt'))).toEqual(parseReplay(JSON.parse(read('replay-v1.json'))));
});

test('an export of version 1, with a game of every rule set, imports whole', () => {
  expect(scores(scratchFolder(), 'import', sample('export-v1.json'))).toMatchObject({
    status: 0,
    stdout: 'Added 9 games.\n',
  });
});

test.each(['home-v1', 'home-v2'])(
  'the data folder %s gives back every game, and knows them again in an import',
  (folder) => {
    const home = scratchFolder();
    cpSync(sample(folder), home, { recursive: true });
    const { stdout, stderr } = scores(home, 'export');
    expect(stderr).toBe('');
    expect(gamesIn(stdout)).toEqual(JSON.parse(read('export-v1.json')).games);
    expect(scores(home, 'import', sample('export-v1.json')).stdout).toContain('9 already here');
  },
);

/** A store's samples are named for its format, one for each version that there has been. */
const STORE_SAMPLES = Object.values(STORES).flatMap((store) =>
  Array.from({ length: store.version }, (_, at) => [`${store.name.replace('fangkuai-', '')}-v${at + 1}.json`, store]),
);

test.each(STORE_SAMPLES)(
  '%s opens whole, and is the same when written and read again',
  (name, { parse, make, version }) => {
    const stored = JSON.parse(read(name));
    const written = JSON.parse(JSON.stringify(make(parse(stored))));
    if (stored.version === version) expect(written).toMatchObject(stored);
    expect(JSON.parse(JSON.stringify(make(parse(written))))).toEqual(written);
    expect(() => parse({ ...stored, version: version + 1 })).toThrow('newer');
  },
);

test('every store that is exported comes back from an export, and a second import adds nothing', () => {
  const sampleOf = ({ name, version, parse }) =>
    parse(JSON.parse(read(`${name.replace('fangkuai-', '')}-v${version}.json`)));
  const values = Object.fromEntries(EXPORTED.map(([name, store]) => [name, sampleOf(store)]));
  const imported = parseExportedStores(JSON.parse(JSON.stringify(exportStores(values))), expect.unreachable);
  expect(exportStores(imported)).toEqual(exportStores(values));
  for (const [name, { merge, make }] of EXPORTED)
    expect(make(merge(values[name], imported[name]))).toEqual(make(values[name]));
});

test('an identity with a secret that is too short is refused', () => {
  expect(() => STORES.identity.parse({ ...JSON.parse(read('identity-v1.json')), secret: 'short' })).toThrow('secret');
});

test('accuracies of version 1 are read by game', () => {
  expect(STORES.accuracy.parse(JSON.parse(read('accuracy-v1.json'))).get('3fa91c07b2de')).toBe(87.5);
});
