import { expect, test, vi } from 'vitest';
import { firstMoment } from '../../src/coach/timeline.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { Cues } from '../../src/web/game/stage/cues.ts';

vi.mock('../../src/web/ui/language.ts', () => ({ say: (words) => words.en }));

test('a rule set’s counts leave the stage with its game', () => {
  const frames = [];
  vi.stubGlobal('requestAnimationFrame', (work) => frames.push(work));
  const cues = new Cues({ view: null });
  const shown = [BUILT_IN.nes, { ...BUILT_IN.nes, scoring: BUILT_IN.modern.scoring }].map((rules) => {
    cues.follow(firstMoment({ rules, seed: 0, position: null }).game, []);
    for (const frame of frames.splice(0)) frame();
    return cues.tallies.value?.figures.length;
  });
  expect(shown).toEqual([3, undefined]);
});
