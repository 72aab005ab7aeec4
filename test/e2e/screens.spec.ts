import { AxeBuilder } from '@axe-core/playwright';
import { withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { SCREENS } from '../support/screens.ts';

const PHONE = { isMobile: true, hasTouch: true };
const SIZES = { upright: { width: 360, height: 640 }, sideways: { width: 640, height: 360 } };
const LEAST_TARGET = 44;

async function violations(page) {
  const { violations: found } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return found.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** What sticks out of the window, and the controls that are too small for a finger. */
function misfits(page, size) {
  return page.evaluate(
    ([{ width, height }, least]) => {
      const found = document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : [];
      const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.offsetWidth > 1);
      const nameOf = (element) => element.outerHTML.slice(0, 80);
      for (const element of shown('.field, .touch-pad, .stage [data-figure]')) {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isFixed = element.closest('.play, .page.full') !== null;
        if (left < -1 || right > width + 1 || (isFixed && (top < -1 || bottom > height + 1))) {
          found.push(`outside: ${nameOf(element)}`);
        }
      }
      for (const control of shown('a, button, input, select, summary')) {
        const box = (control.closest('label') ?? control).getBoundingClientRect();
        const isInSentence = getComputedStyle(control).display === 'inline';
        if (!isInSentence && Math.min(box.width, box.height) < least - 0.5) found.push(`small: ${nameOf(control)}`);
      }
      return found;
    },
    [size, LEAST_TARGET],
  );
}

// Without motion, no colour is judged halfway through a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [name, open] of Object.entries(SCREENS)) {
  test(`${name}: axe finds nothing in English, and nothing loads from elsewhere`, async ({ page, site }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await withSettings(page, { firstTo: 1, language: 'en' });
    await open(page);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html.light')).toHaveCount(colorScheme === 'light' ? 1 : 0);
      expect(await violations(page)).toEqual([]);
    }
    expect(requests.filter((url) => !url.startsWith(site) && !/^(data|blob):/.test(url))).toEqual([]);
  });

  test.describe(() => {
    test.use({ ...PHONE, viewport: SIZES.upright });
    test(`${name}: axe finds nothing in Chinese, and it fits a phone either way up`, async ({ page }) => {
      await withSettings(page, { firstTo: 1, language: 'zh', touch: 'buttons' });
      await open(page);
      expect(await violations(page)).toEqual([]);
      for (const size of Object.values(SIZES)) {
        await page.setViewportSize(size);
        await expect.poll(() => misfits(page, size), { timeout: 5000 }).toEqual([]);
      }
    });
  });
}
