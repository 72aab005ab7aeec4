import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parseTypedJson } from '../../src/data/json.ts';
import { InputError } from '../../src/i18n/problem.ts';
import { openExport, parseExportedGame } from '../../src/records/export-file.ts';
import { parseReplay } from '../../src/replay/format.ts';
import { packReplay, unpackReplay } from '../../src/replay/packed.ts';
import { Playback } from '../../src/replay/playback.ts';
import { parseHead, parseStatedSolo, playingSolo } from '../../src/replay/solo.ts';
import { runAtOnce } from '../../src/replay/steps.ts';
import { pathsIn } from './damage.ts';

// Run under a memory cap, it gives every reader of replays swollen and mangled files. It prints how many they refused.

const samples = ['replay-v1', 'replay-v2', 'match-v1', 'match-v2'].map((name) =>
  JSON.parse(readFileSync(`test/samples/${name}.json`, 'utf8')),
);
const MARK = '"swollen"';
const list = (item, count) => `[${`${item},`.repeat(count)}0]`;
const keys = (count) => `{${Array.from({ length: count }, (_, at) => `"${at.toString(36)}_":0`)}}`;
/** Those within the limit on values would each cost a kilobyte, if every fault were gathered. */
const SWELLINGS = [
  list('0', 150_000),
  list('{}', 150_000),
  keys(30_000),
  '['.repeat(100_000) + ']'.repeat(100_000),
  `"${'L'.repeat(200_000)}"`,
  `"${'9'.repeat(100_000)}"`,
  '1e308',
];

function swollen(json, path, swelling) {
  const copy = structuredClone(json);
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = JSON.parse(MARK);
  return JSON.stringify(copy).replace(MARK, swelling);
}

const READERS = [
  async (text) => new Playback(parseReplay(await parseTypedJson(text))),
  async (text) => {
    const stated = parseStatedSolo(await parseTypedJson(text));
    if (stated) runAtOnce(playingSolo(stated, parseHead(stated)));
  },
  async (text) => {
    const file = `{"format":"fangkuai-scores","version":1,"games":[{"name":"","date":0,"replay":${text}}]}`;
    const opened = await openExport(async function* () {
      for (let at = 0; at < file.length; at += 65_536) yield Buffer.from(file.slice(at, at + 65_536));
    });
    for await (const game of opened.games()) await parseExportedGame(game);
  },
];

let refused = 0;

async function read(reader, input) {
  try {
    await reader(input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refused++;
  }
}

const mangled = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(8), fc.string({ unit: fc.constantFrom(...'[]{}",:\\-09eLlDG()/*') }))
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
const anyFile = fc.constantFrom(...samples).chain((json) =>
  fc.oneof(
    mangled(JSON.stringify(json)),
    fc.tuple(fc.constantFrom(...pathsIn(json)), fc.constantFrom(...SWELLINGS)).map((how) => swollen(json, ...how)),
  ),
);
for (const text of fc.sample(anyFile, { seed: 1, numRuns: 60 })) for (const reader of READERS) await read(reader, text);

for (const swelling of [list('0', 2_400_000), list('{}', 6_000_000), `/*"*/${list('[]', 6_000_000)}`])
  for (const reader of [READERS[0], READERS[2]])
    await read(reader, swollen(samples[1], ['setup', 'rules', 'turns'], swelling));

const { header, inputs } = packReplay(parseReplay(samples[1]));
const anyLink = fc.record({
  header: fc.oneof(fc.constant(header), mangled(header), fc.constantFrom(...SWELLINGS, list('{}', 6_000_000))),
  inputs: fc.oneof(fc.constant(inputs), fc.uint8Array({ size: 'medium' }), fc.constant(new Uint8Array(20_000_000))),
});
for (const link of fc.sample(anyLink, { seed: 1, numRuns: 60 }))
  await read((it) => new Playback(unpackReplay(it)), link);

// A viewer keeps copies of the game to seek with, and each copy has the queue.
const position = { board: [], queue: Array(300_000).fill('T'), hold: null, afterQueue: 'end' };
await read(
  READERS[0],
  JSON.stringify({ ...samples[1], setup: { ...samples[1].setup, position }, logs: [['l'.repeat(300_000)]] }),
);

console.log(refused);
