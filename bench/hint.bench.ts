import type { Page } from '@playwright/test';
import { BUILT_IN, RULE_NAMES, type RuleName } from '../src/rules/built-in.ts';
import { releaseFigures, reportBeside } from './beside-release.ts';
import { closeBrowser, newPageWith } from './browser.ts';
import { percentile, report } from './report.ts';

const HINTS_A_GAME = 10;

/** Milliseconds on the page's clock, from the key's own timestamp to the frame that shows the hint's keys. */
async function timeHint(page: Page): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    elapsed: new Promise<number>((resolve) => {
      function watch(pressedAt: number): void {
        requestAnimationFrame(() =>
          document.querySelector('[aria-label="What to press"]')
            ? resolve(performance.now() - pressedAt)
            : watch(pressedAt),
        );
      }
      addEventListener('keydown', ({ timeStamp }) => watch(timeStamp), { once: true, capture: true });
    }),
  }));
  await page.keyboard.press('h');
  await page.waitForSelector('[aria-label="What to press"]');
  return timing.evaluate(({ elapsed }) => elapsed);
}

/** Follows the hints from the moment that the board appears, so the first may wait for the worker to start. */
async function timeGame(rules: RuleName): Promise<number[]> {
  const page = await newPageWith({ rules });
  await page.goto('#/practice');
  await page.waitForSelector(`[data-skin=${BUILT_IN[rules].skin}] canvas`);
  const times: number[] = [];
  while (times.length < HINTS_A_GAME) {
    times.push(await timeHint(page));
    await page.keyboard.press('n');
    await page.waitForSelector('[aria-label="What to press"]', { state: 'detached' });
  }
  await page.close();
  return times;
}

try {
  const times: number[] = [];
  for (const rules of RULE_NAMES) times.push(...(await timeGame(rules)));
  report(`From key to hint, slowest of ${times.length}`, Math.max(...times), 'ms', { atMost: 120 });
  reportBeside(Math.max(...times), releaseFigures('hint')('From key to hint'), 'ms');
  report('  median', percentile(times, 50), 'ms');
} finally {
  await closeBrowser();
}
