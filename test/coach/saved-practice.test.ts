import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { positionUnder } from '../../src/coach/position.ts';
import { practiceStore } from '../../src/coach/saved-practice.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { outcomeOf } from '../../src/scenario/run.ts';
import { player } from '../support/practice-player.ts';

const { modern, nes, wide } = BUILT_IN;
const asJson = (value) => JSON.parse(JSON.stringify(value));
const sample = () => JSON.parse(readFileSync('test/samples/practice-v1.json', 'utf8'));
const statesOf = ({ moments }) =>
  moments.map(({ game, extraPresses }) => [outcomeOf(game), game.queue, game.dealer.random.getState(), extraPresses]);

test.each(Object.values(BUILT_IN))('under $name, every moment up to a top-out is stored and comes back', (rules) => {
  const { practice, tap, lockPiece } = player({ rules });
  const { timeline } = practice;
  practice.paint(timeline.current, [[0, 0]], 'T');
  while (practice.game.phase.kind !== 'over') {
    tap(...(practice.game.pieces % 3 ? ['left', 'right'] : ['hold']));
    lockPiece();
  }
  practice.undo();
  const opened = practiceStore.parse(asJson(practiceStore.make({ timeline, gravity: true, menuRules: 'nes' })));
  expect(statesOf(opened.timeline)).toEqual(statesOf(timeline));
  expect([opened.timeline.at, opened.gravity, opened.menuRules]).toEqual([timeline.at, true, 'nes']);
});

test('the sample is read and written back unchanged; a newer one and a damaged one are refused', () => {
  expect(asJson(practiceStore.make(practiceStore.parse(sample())))).toEqual(sample());
  expect(() => practiceStore.parse({ ...sample(), version: 2 })).toThrow(/newer/);
  const steps = sample().steps.map((step) => (step.kind === 'lock' ? { ...step, x: 50 } : step));
  expect(() => practiceStore.parse({ ...sample(), steps })).toThrow(/steps\[\d]/);
});

test('a board and its pieces carry over to any field that can hold them', () => {
  const position = { board: ['XXX......X'], queue: [...'TIOSZJL'], hold: 'L', afterQueue: 'random' };
  const { game } = player({ rules: modern, position }).practice;
  expect(positionUnder(nes, game)).toEqual({ ...position, queue: [...'TLIOSZJL'], hold: null });
  expect(positionUnder(wide, game).board).toEqual(['XXX......X......']);
  expect(positionUnder({ ...modern, field: { ...modern.field, width: 6 } }, game)).toBeNull();
});
