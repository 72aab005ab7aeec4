import { replayText } from '../../src/replay/format.ts';
import { expect, test } from '../support/page.ts';
import { seekBar } from '../support/parts.ts';
import { sprintSetup, tidyGame } from '../support/recorded.ts';
import { drop } from '../support/records-page.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openReplay(page) {
  await page.goto('./');
  await drop(page, replayText(tidyGame({ ...sprintSetup(1), mode: { kind: 'sprint', lines: 100 } })));
  await expect(seekBar(page)).toBeVisible();
}

/** As in Safari, the clipboard refuses a write that is not asked for while the click is being handled. */
function copyOnlyWithinClicks(page) {
  return page.addInitScript(() => {
    for (const name of ['write', 'writeText']) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) =>
        window.event?.type === 'click' ? write(data) : Promise.reject(new DOMException('', 'NotAllowedError'));
    }
  });
}

test('a link that takes time to make is asked of the clipboard within the click', async ({ page }) => {
  await copyOnlyWithinClicks(page);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await openReplay(page);
  await button(page, 'Copy a link').click();
  await expect.poll(copied).toContain('#/replay/');
  await page.goto('./#/workshop');
  await button(page, 'Copy link').click();
  await expect.poll(copied).toContain('#/workshop/');
});

test('with no clipboard, as over plain HTTP, a long link is shown whole, copies and opens', async ({ page }) => {
  await page.addInitScript(() => {
    window.realClipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
    delete window.ClipboardItem;
  });
  await openReplay(page);
  await button(page, 'Copy a link').click();
  const shown = await page.getByRole('dialog').getByRole('textbox').inputValue();
  expect(shown.length).toBeGreaterThan(2000);
  await button(page, 'Copy').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.evaluate(() => window.realClipboard.readText())).toBe(shown);
  await page.goto('about:blank');
  await page.goto(shown);
  await expect(seekBar(page)).toBeVisible();
});

test('the file input is in the page while a file is chosen, and leaves after', async ({ page }) => {
  await page.goto('./#/workshop');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  const buffer = Buffer.from('{"name": "mine", "extends": "modern", "previews": 1}');
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await expect(page.getByText(/mine/).first()).toBeVisible();
  await expect(page.locator('input[type=file]')).toHaveCount(0);
});
