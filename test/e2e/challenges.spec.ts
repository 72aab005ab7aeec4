import { readFileSync } from 'node:fs';
import { goldReplay } from '../../src/coach/challenges/gold.ts';
import { isInput } from '../../src/engine/log.ts';
import { savedGameFormat } from '../../src/records/saved-game.ts';
import { playThrough, replayOfMatch } from '../../src/replay/replay.ts';
import { expectStatus, figure } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { heading, replayCaption } from '../support/parts.ts';
import { importGames, topOut } from '../support/records-page.ts';

/** An export with one unfinished try: the computer's game of the challenge, up to a number of its pieces. */
function exportWithTry(id, pieces) {
  const { setup, logs } = goldReplay(id);
  const { entries } = logs[0][0];
  const { time } = entries.filter((entry) => isInput(entry) && entry.action === 'drop' && entry.down)[pieces - 1];
  const log = { entries: entries.filter((entry) => entry.time <= time), time };
  const replay = replayOfMatch(playThrough({ setup: { ...setup, assisted: false }, logs: [[log]] }));
  const saved = savedGameFormat.make({ id: 'try', date: 1, wasLeft: true, purpose: { kind: 'challenge' }, replay });
  const unfinished = { format: 'fangkuai-unfinished', version: 1, games: [saved] };
  const { format, version } = JSON.parse(readFileSync('test/samples/export-v1.json', 'utf8'));
  return JSON.stringify({ format, version, unfinished, games: [] });
}

test('a try outlives a reload, keeps its medal when it is given up, and gold can be watched', async ({ page }) => {
  // The computer's game ends on a combo of 20, so here the combo is 6.
  const pieces = goldReplay('four-wide').result.pieces - 14;
  await importGames(page, exportWithTry('four-wide', pieces));
  await page.goto('./#/learn');
  await page.getByRole('link', { name: /^Challenges/ }).click();
  await page.getByRole('link', { name: /^Four wide/ }).click();
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expectStatus(page, 'paused');
  await page.reload();
  await expect(heading(page, 'Four wide')).toBeVisible();
  await expect(figure(page, 'pieces')).toHaveText(`${pieces}/50`);

  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(figure(page, 'goal')).toHaveText('0/20');
  await topOut(page);
  const result = page.getByRole('dialog', { name: 'Game over' });
  await expect(result).toContainText('Your best: Combo ×6');
  await expect(result.getByTestId('target')).toContainText('Silver');
  await result.getByRole('button', { name: 'Back' }).click();
  await page.getByRole('link', { name: /^Four wide.*Bronze/ }).click();
  await page.getByRole('button', { name: 'Watch the computer' }).click();
  await expect(replayCaption(page)).toContainText(`Lines ${goldReplay('four-wide').result.lines}`);
});
