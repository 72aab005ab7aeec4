import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LADDER, ratingOfRung, rungBeaten, rungForRating } from '../../src/modes/ladder.ts';
import { ladderStore, mergedLadder, nextRung, withBeaten } from '../../src/records/ladder.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { parseSetup } from '../../src/replay/schema.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { versusSetup } from '../../src/session/versus.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';

const RUNGS = LADDER.map((_, index) => index + 1);
const against = (rung) => versusSetup(BUILT_IN.modern, 'ladder', { ...DEFAULT_SETTINGS, opponentSpeed: 300 }, rung);

test('a saved match knows its rung again, whatever the sliders say, and so does a rating', () => {
  expect(RUNGS.map((rung) => rungBeaten(parseSetup(JSON.parse(JSON.stringify(against(rung)))), 0))).toEqual(RUNGS);
  expect(RUNGS.map((rung) => rungForRating(ratingOfRung(rung) + 50))).toEqual(RUNGS);
});

test('only a won battle of one against one, with no handicap, beats a rung', () => {
  const setup = against(5);
  const [own, rival] = setup.seats;
  expect([
    rungBeaten(setup, 1),
    rungBeaten(setup, null),
    rungBeaten({ ...setup, mode: { kind: 'ultra' } }, 0),
    rungBeaten({ ...setup, seats: [own, rival, { ...rival, team: 0 }] }, 0),
    rungBeaten({ ...setup, seats: [own, { ...rival, handicap: { send: 0, garbage: 0 } }] }, 0),
  ]).toEqual(Array(5).fill(null));
});

test('progress is each player’s own, and never goes back', () => {
  const [mei, ada] = ['3fa91c07b2de60f4', '8be0d51a77c3e219'];
  const here = withBeaten(withBeaten(ladderStore.empty, mei, 4), mei, 2);
  expect([nextRung(here, mei), nextRung(here, ada)]).toEqual([5, 1]);
  const merged = mergedLadder(here, { beaten: { [mei]: 3, [ada]: 12 } });
  expect([nextRung(merged, mei), nextRung(merged, ada)]).toEqual([5, 12]);
});

test('the terminal’s progress goes through an export', () => {
  const [from, to] = [scratchFolder(), scratchFolder()];
  const sample = readFileSync('test/samples/ladder-v1.json', 'utf8');
  const file = join(from, 'export.json');
  writeFileSync(join(from, 'ladder.json'), sample);
  writeFileSync(file, fangkuai(['scores', 'export'], { env: { FANGKUAI_HOME: from } }).stdout);
  fangkuai(['scores', 'import', file], { env: { FANGKUAI_HOME: to } });
  expect(JSON.parse(readFileSync(join(to, 'ladder.json'), 'utf8'))).toEqual(JSON.parse(sample));
});
