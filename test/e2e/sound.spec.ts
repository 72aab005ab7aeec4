import { build } from 'vite';
import { ALL_SOUNDS, SOUNDS, soundsFor } from '../../src/web/game/sound/effects.ts';
import { STEPS_A_BAR, stepOf } from '../../src/web/game/sound/music.ts';
import { TUNES } from '../../src/web/game/sound/tunes.ts';
import { expectStatus, pressKeys, withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';

/** Renders notes at full volume with the page's own synthesizer, and gives the loudest sample. */
async function peakMeter(page) {
  const lib = { entry: 'src/web/game/sound/voice.ts', name: 'voice', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  await page.addScriptTag({ content: output[0].code });
  return (notes) =>
    page.evaluate(async (played) => {
      const seconds = Math.max(...played.map(({ delay = 0, length }) => delay + length));
      const context = new OfflineAudioContext(1, Math.ceil(seconds * 22_050), 22_050);
      window.voice.playNotes(context.destination, played);
      const samples = (await context.startRendering()).getChannelData(0);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    }, notes);
}

test('no sound is silent, and the loudest moment does not clip over the music', async ({ page }) => {
  const peakOf = await peakMeter(page);
  for (const notes of ALL_SOUNDS) expect(await peakOf(notes), JSON.stringify(notes)).toBeGreaterThan(0.02);
  const peaks = [];
  // The verse with an echo, in danger, is the fullest.
  for (const tune of Object.values(TUNES)) {
    const steps = Array.from({ length: 8 * STEPS_A_BAR }, (_, at) =>
      stepOf(tune, tune.bars.length * STEPS_A_BAR + at, true),
    );
    peaks.push(
      await peakOf(
        steps.flatMap(({ notes, seconds }, at) =>
          notes.map((note) => ({ ...note, delay: (note.delay ?? 0) + at * seconds })),
        ),
      ),
    );
  }
  expect(Math.min(...peaks)).toBeGreaterThan(0.1);
  const music = Math.max(...peaks);
  const lock = { kind: 'lock', lines: 4, spin: 'full', perfect: true, combo: 10, backToBack: true, attack: 20 };
  const events = [{ kind: 'turn' }, { kind: 'drop' }, lock, { kind: 'level' }, { kind: 'over', ending: 'finished' }];
  expect(music + (await peakOf([...soundsFor(events, true).flat(), ...SOUNDS.best]))).toBeLessThan(1);
});

test('play makes sound, and neither a muted game nor a hidden tab does', async ({ page }) => {
  await withSettings(page, { musicVolume: 50 });
  await page.addInitScript(() => {
    window.notes = 0;
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (at) {
        if (this.context instanceof AudioContext) window.notes++;
        start.call(this, at);
      };
    }
  });
  const notesAfter = async (keys) => {
    const before = await page.evaluate(() => window.notes);
    await pressKeys(page, keys);
    await page.waitForTimeout(300);
    return (await page.evaluate(() => window.notes)) - before;
  };
  await page.goto('?rules=modern&seed=4');
  await expectStatus(page, 'playing');
  await expect.poll(() => notesAfter('ArrowLeft ArrowRight')).toBeGreaterThan(0);
  await pressKeys(page, 'm');
  expect(await notesAfter('ArrowLeft Space')).toBe(0);
  await pressKeys(page, 'm');
  await expect.poll(() => notesAfter('ArrowLeft ArrowRight')).toBeGreaterThan(0);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await pressKeys(page, 'r');
  expect(await notesAfter('ArrowLeft Space')).toBe(0);
});

test('a countdown ticks three times and then sounds the start', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.lengths = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (at) {
      window.lengths.push(this.buffer.duration.toFixed(2));
      start.call(this, at);
    };
  });
  const heard = () => page.evaluate(() => window.lengths);
  await page.goto('?rules=modern&seed=4');
  await expectStatus(page, 'playing');
  await expect.poll(() => pressKeys(page, 'ArrowLeft ArrowRight').then(heard)).not.toEqual([]);
  await pressKeys(page, 'Escape');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await pressKeys(page, 'Escape');
  await page.clock.runFor(4000);
  await expect.poll(async () => (await heard()).slice(-4)).toEqual(['0.09', '0.09', '0.09', '0.37']);
});
