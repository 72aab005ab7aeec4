import { expect, test } from 'vitest';
import { goldReplay } from '../../src/coach/challenges/gold.ts';
import { gameTitle } from '../../src/present/result.ts';
import { setupTitle } from '../../src/present/setup-title.ts';
import { unfinishedSummary } from '../../src/present/unfinished.ts';

test('a challenge goes by its own name, and one that this version lacks by its rule set', () => {
  const replay = goldReplay('four-wide');
  const { setup } = replay;
  expect(unfinishedSummary(replay, 'en')).toMatch(/^Four wide · Challenge · /);
  expect(gameTitle(setup, 'zh')).toBe('四宽连击');
  expect(setupTitle({ ...setup, mode: { ...setup.mode, id: 'constructor' } }, 'en')).toBe('Modern');
});
