import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import fc from 'fast-check';
import { withSettings } from '../support/field.ts';
import { misfits } from '../support/misfits.ts';
import { expect, test, WEB_FOLDER } from '../support/page.ts';
import { HARD_CASES, SCREENS } from '../support/screens.ts';

const ASSETS = join(WEB_FOLDER, 'assets');
/** The script of the touch controls. Its name is only a hash. */
const TOUCH_FILE = readdirSync(ASSETS).find(
  (name) => name.endsWith('.js') && readFileSync(join(ASSETS, name), 'utf8').includes('touch-tip'),
);

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** `text` is the browser's own font size. */
const DEVICES = {
  'small phone': { width: 320, height: 568, isTouch: true },
  'phone, big text': { width: 360, height: 640, isTouch: true, text: 24 },
  'phone, notch': { width: 375, height: 812, isTouch: true, insets: { ...NO_INSETS, top: 47, bottom: 34 } },
  sideways: { width: 640, height: 300, isTouch: true },
  'sideways, notch': { width: 740, height: 340, isTouch: true, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  tablet: { width: 768, height: 1024, isTouch: true },
  'narrow window': { width: 400, height: 700 },
  'short window': { width: 900, height: 420 },
  'desktop, big text': { width: 1280, height: 720, text: 24 },
  desktop: { width: 1366, height: 650 },
};

const FIT_CASES = ['en', 'zh'].flatMap((language) => Object.keys(DEVICES).map((device) => [language, device]));
const AXE_CASES = [
  ['en', 'desktop', 'light'],
  ['en', 'desktop', 'dark'],
  ['zh', 'phone, notch', 'light'],
];

// Without motion, no colour is judged halfway through a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });
// No device has this size: after a change of font size, only a resize wakes the page's media queries.
test.use({ viewport: { width: 1200, height: 720 } });
test.describe.configure({ mode: 'parallel' });

async function emulate(page, browser, { width, height, isTouch = false, text = 16, insets = NO_INSETS }) {
  // First, since pictures take their size from the font when they are next drawn.
  await browser.send('Page.setFontSizes', { fontSizes: { standard: text } });
  await Promise.all([
    browser.send('Emulation.setTouchEmulationEnabled', { enabled: isTouch }),
    browser.send('Emulation.setSafeAreaInsetsOverride', { insets }),
    // Buttons leave a field less room than gestures do.
    changeSettings(page, { touch: isTouch ? 'buttons' : 'gestures' }),
    page.setViewportSize({ width, height }),
  ]);
  await page.waitForFunction((touch) => matchMedia('(pointer: coarse)').matches === touch, isTouch);
  await page.evaluate(untilStill);
}

async function misfitsOn(page, browser, device) {
  await emulate(page, browser, device);
  return page.evaluate(misfits, { insets: NO_INSETS, ...device });
}

/** Runs in the page. A stage takes a few frames to measure itself. */
async function untilStill() {
  const state = () =>
    [...document.querySelectorAll('[data-part=stage], canvas')].map((one) => one.style.cssText).join();
  for (let still = 0, last = ''; still < 2; ) {
    await new Promise(requestAnimationFrame);
    still = state() === last ? still + 1 : 0;
    last = state();
  }
}

/** Changes settings as another tab would, so that the screen stays as it is. */
function changeSettings(page, changes) {
  return page.evaluate((changed) => {
    const key = 'fangkuai-settings';
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...changed }));
    dispatchEvent(new StorageEvent('storage', { key }));
  }, changes);
}

async function speak(page, language) {
  await changeSettings(page, { language });
  await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
}

async function openScreen(page, open) {
  await withSettings(page, { firstTo: 1, language: 'en', touch: 'buttons', gravity: false });
  await open(page);
  // One touch loads the touch controls, so that no size is judged before they are there.
  const loaded = page.waitForResponse((response) => response.url().endsWith(TOUCH_FILE));
  await page.evaluate(() =>
    document.body.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true })),
  );
  await loaded;
  return page.context().newCDPSession(page);
}

/** Every case in the project `matrix`. Elsewhere a few, which the seed picks anew for each screen. */
function sampleOf(cases, count, seed) {
  if (test.info().project.name === 'matrix') return cases;
  return fc.sample(fc.subarray(cases, { minLength: count, maxLength: count }), { seed, numRuns: 1, unbiased: true })[0];
}

for (const [seed, [name, open]] of Object.entries({ ...SCREENS, ...HARD_CASES }).entries()) {
  test(`${name} fits, passes axe, and loads nothing from elsewhere`, async ({ page }, info) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const browser = await openScreen(page, open);
    const found = [];
    for (const [language, device] of sampleOf(FIT_CASES, 2, seed)) {
      await speak(page, language);
      const faults = await misfitsOn(page, browser, DEVICES[device]);
      found.push(...faults.map((fault) => `${language}, ${device}: ${fault}`));
      if (faults.length > 0) await page.screenshot({ path: info.outputPath(`${language} ${device}.png`) });
    }
    for (const [language, device, colorScheme] of name in SCREENS ? sampleOf(AXE_CASES, 1, seed) : []) {
      await speak(page, language);
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
      await emulate(page, browser, DEVICES[device]);
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      for (const { id, nodes } of violations) found.push(`${language}, ${colorScheme}: ${id} at ${nodes[0].html}`);
    }
    expect(found).toEqual([]);
    const site = new URL('/', page.url()).href;
    expect(requests.filter((url) => !url.startsWith(site) && !/^(data|blob):/.test(url))).toEqual([]);
  });
}

test('the sweep finds each kind of fault that is planted', async ({ page }) => {
  const browser = await openScreen(page, SCREENS.play);
  const device = DEVICES['phone, notch'];
  expect(await misfitsOn(page, browser, device)).toEqual([]);
  for (const [content, fault] of [
    ['dl { width: 40px }', 'cut off by dl'],
    ['body { padding: 0 !important }', 'cut off by the screen'],
    ['[data-part=pieces]:has([aria-label^=Next]) { translate: -100px }', 'overlap'],
    ['main > button { scale: 0.5 }', 'too small:'],
    ['main { height: 170px !important }', 'too small to play'],
    ['[data-part=pieces]:has([aria-label^=Next]) { translate: 100px }', 'cut off by stage'],
    ['[data-part=title] { display: none !important }', 'hidden'],
  ]) {
    const style = await page.addStyleTag({ content });
    expect((await misfitsOn(page, browser, device)).join('\n')).toContain(fault);
    await style.evaluate((element) => element.remove());
  }
});
