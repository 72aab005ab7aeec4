import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS, DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { canonicalJson, digest } from '../../src/engine/hash.ts';
import { InputError } from '../../src/i18n/problem.ts';
import { createSetup } from '../../src/modes/setup.ts';
import { makeLink, parseLink } from '../../src/records/links/replay.ts';
import { makeReplay, parseReplay } from '../../src/replay/format.ts';
import { packReplay } from '../../src/replay/packed.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { REVISIONS, revisionOf } from '../../src/rules/revisions.ts';
import { damagedCopies } from '../support/damage.ts';
import { mashedGame, sprintSetup, tidyGame } from '../support/recorded.ts';

const sprint = tidyGame(sprintSetup(4_000_000_001));
const linkOf = (...parts) =>
  `1.${deflateSync(Buffer.concat(parts.map((part) => Buffer.from(part)))).toString('base64url')}`;

test('no revision has changed: if this fails, see src/rules/revisions.ts', () => {
  const hashOf = ({ attack, garbage, ...rules }) => {
    expect(digest(canonicalJson({ attack, garbage }))).toBe('9b510a192ff5');
    return digest(canonicalJson(rules));
  };
  expect(Object.fromEntries([...REVISIONS].map(([name, rules]) => [name, hashOf(rules)]))).toEqual({
    'modern@1': '53e062069355',
    'tetrix@1': '22a70b9d8aad',
    'pivot@1': '8e5e0d1a4317',
    'console@1': '352345f89b06',
    'course@1': '63be8b3e7081',
    'wide@1': 'dc885ba209a0',
    'nes@1': '2d15745c4268',
    'arcade@1': '192ea7c643c4',
  });
});

test.each(RULE_NAMES)('a game of %s survives a link, which names its revision', async (name) => {
  const replay = mashedGame(createSetup(BUILT_IN[name], 3));
  expect(revisionOf(BUILT_IN[name])).toMatch(`${name}@`);
  expect(await parseLink(await makeLink(replay))).toEqual(replay);
});

test('a DAS cut travels in a link and in a file, and a game without one names none', async () => {
  const replay = mashedGame(createSetup(BUILT_IN.modern, 3, { handling: { ...DEFAULT_HANDLING, dasCut: 50 } }));
  expect([await parseLink(await makeLink(replay)), parseReplay(makeReplay(replay))]).toEqual([replay, replay]);
  expect(packReplay(sprint).header).toContain('[167,33,20,120]');
});

test('changed rules travel in full, and long waits are kept', async () => {
  const rules = { ...BUILT_IN.nes, name: '红白机🎮', ghost: { kind: 'always' } };
  const inputs = [0, 4094, 8189, 12_285, 36_000_000].map((time, at) => ({ time, action: 'cw', down: at % 2 === 0 }));
  const replay = { ...sprint, setup: createSetup(rules, 1), logs: [[{ entries: inputs, time: 36_000_000 }]] };
  expect(await parseLink(await makeLink(replay))).toEqual(replay);
});

test.each([60, 400, 2000])('a sprint of 350 presses, up to %i ms apart, fits in 2,000 characters', async (gap) => {
  const press = fc.tuple(
    fc.constantFrom(...ACTIONS),
    fc.integer({ min: 0, max: gap }),
    fc.integer({ min: 20, max: 400 }),
  );
  let time = 0;
  const inputs = fc
    .sample(fc.noBias(press), { seed: gap, numRuns: 350 })
    .flatMap(([action, wait, held]) => {
      time += wait;
      return [0, held].map((after) => ({ time: time + after, action, down: after === 0 }));
    })
    .sort((a, b) => a.time - b.time);
  const link = `https://games.example.org/fangkuai/#/replay/${await makeLink({ ...sprint, logs: [[{ entries: inputs }]] })}`;
  expect(link.length).toBeLessThanOrEqual(2000);
});

test('a link that is cut or altered anywhere is refused, unless it still means the same', async () => {
  const link = await makeLink(sprint);
  const place = fc.integer({ min: 0, max: link.length - 1 });
  const cut = place.map((at) => link.slice(0, at));
  const altered = fc
    .tuple(place, fc.string({ maxLength: 2 }))
    .map(([at, text]) => link.slice(0, at) + text + link.slice(at + 1));
  await fc.assert(
    fc.asyncProperty(fc.oneof(cut, altered), async (text) => {
      const outcome = await parseLink(text).catch((error) => error);
      if (!(outcome instanceof InputError)) expect(outcome).toEqual(sprint);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a link with any one byte of its keys changed gives a clear error, or another replay that is sound', async () => {
  const { header, inputs } = packReplay(sprint);
  let opened = 0;
  await fc.assert(
    fc.asyncProperty(fc.nat(inputs.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
      const outcome = await parseLink(linkOf(header, '\n', inputs.with(at, inputs[at] ^ flip))).catch((error) => error);
      if (outcome instanceof InputError) return;
      opened++;
      expect(outcome.setup).toEqual(sprint.setup);
      expect(outcome.logs).not.toEqual(sprint.logs);
      expect(parseReplay(makeReplay(outcome))).toEqual(outcome);
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(opened).toBeGreaterThan(10);
});

test('a header with any one value damaged gives a clear error, or a replay that is sound', async () => {
  const { header, inputs } = packReplay(sprint);
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(damagedCopies(JSON.parse(header)), async (damaged) => {
      const outcome = await parseLink(linkOf(JSON.stringify(damaged), '\n', inputs)).catch((error) => error);
      if (outcome instanceof InputError) refused++;
      else expect(parseReplay(makeReplay(outcome))).toEqual(outcome);
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(refused).toBeGreaterThan(50);
});

test('refuses by name what is too large, too long or too new', async () => {
  const { header } = packReplay(sprint);
  const billionFrames = header.replace(`,${sprint.result.time},`, ',16666666667,');
  await expect(parseLink(linkOf(header, '\n', Buffer.alloc(60_000_000)))).rejects.toThrow('the limit is 20 MB');
  await expect(parseLink(linkOf(billionFrames, '\n'))).rejects.toThrow('the limit is 100 hours');
  await expect(parseLink(linkOf(header.replace('modern@1', 'modern@99'), '\n'))).rejects.toThrow(/modern@99.*newer/);
  await expect(parseLink('2.abc')).rejects.toThrow('newer Fangkuai (fangkuai-link version 2');
});
