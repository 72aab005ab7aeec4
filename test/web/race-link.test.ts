import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSetup } from '../../src/modes/setup.ts';
import { makeLink, makeRaceLink, parseRaceLink } from '../../src/records/links/replay.ts';
import { makeLinkText } from '../../src/records/links/text.ts';
import { verify } from '../../src/replay/replay.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { freeSpot } from '../../src/web/features/race/free-spot.ts';
import { mashedGame, shortGame } from '../support/recorded.ts';

const SAMPLE = readFileSync(new URL('../samples/race-link-v1.txt', import.meta.url), 'utf8');
const OWN = resolveRules({ name: '窄', extends: 'nes', field: { width: 6, height: 12 } });

test('a link of version 1 opens whole, also with the sentence that it stood in', async () => {
  const { name, replay } = await parseRaceLink(` ${SAMPLE.trim()}。快来`);
  expect([name, replay.result.ending, replay.setup.mode]).toEqual(['小林', 'finished', { kind: 'sprint', lines: 20 }]);
  expect(verify(replay)).toEqual([]);
});

test.each([...Object.values(BUILT_IN), OWN])('a game under $name comes through a link', async (rules) => {
  const replay = mashedGame(createSetup(rules, 5), 300);
  const opened = await parseRaceLink(await makeRaceLink({ name: ' <b>Lin\n</b>', replay }));
  expect([opened.name, opened.replay.setup, opened.replay.result]).toEqual([
    '<b>Lin </b>',
    replay.setup,
    replay.result,
  ]);
  expect(verify(opened.replay)).toEqual([]);
});

test('a link that is cut, of another kind, newer or too large is refused for that', async () => {
  for (const [text, code] of [
    ['', 'damagedRaceLink'],
    [SAMPLE.slice(0, -9), 'damagedRaceLink'],
    [await makeLink(shortGame(1)), 'damagedRaceLink'],
    [`2${SAMPLE.slice(1)}`, 'newerVersion'],
    [await makeLinkText([' '.repeat(500_001)]), 'tooLarge'],
  ]) {
    await expect(parseRaceLink(text)).rejects.toMatchObject({ code });
  }
});

test('no link is made that could not be opened', async () => {
  const entries = Array.from({ length: 250_000 }, (_, time) => ({ time, action: 'left', down: time % 2 === 0 }));
  const replay = { ...shortGame(1), logs: [[{ entries, time: 250_000 }]] };
  await expect(makeRaceLink({ name: '', replay })).rejects.toMatchObject({ code: 'tooLongToRace' });
});

test('the ghost gets the best room that nothing else takes', () => {
  const box = (left, top, right, bottom) => ({ left, top, right, bottom });
  const area = ({ left, top, right, bottom }) => (right - left) * (bottom - top);
  const taken = [box(0, 0, 360, 100), box(20, 100, 270, 640), box(280, 150, 340, 400)];
  expect(freeSpot(box(0, 0, 360, 640), taken, area)).toEqual(box(270, 400, 360, 640));
  expect(freeSpot(box(0, 0, 360, 100), taken.slice(0, 1), area)).toBeUndefined();
});
