import { FRAME_MS } from '../engine/clock.ts';
import type { Settings } from '../records/settings.ts';

// Handling as players type it, in the units of whichever game they come from.

type Unit = Settings['handlingUnit'];

const NUMBER = String.raw`(\d+[.,]?\d*|[.,]\d+)`;
const TIME = new RegExp(`^${NUMBER}(?:(ms|毫秒)|(f|frames?|帧))?$`);
const FACTOR = new RegExp(`^[x×]?${NUMBER}[x×倍]?$`);

/** Only a space between two digits stays, since `1 5` is no number. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<![\d\s])\s+|\s+(?![\d\s])/g, '')
    .replace('。', '.');
}

/** A comma is a decimal point, except where it may part the thousands. In `1.500` so may a point, unless `hasFractions`. */
function numberIn(digits: string, hasFractions = false): number {
  const isGrouped = /^[1-9]\d{0,2},\d{3}$/.test(digits) || (!hasFractions && /^[1-9]\d{0,2}\.\d00$/.test(digits));
  return Number(digits.replace(/[.,]/, isGrouped ? '' : '.'));
}

/** `100 ms` or `6f` in whole milliseconds, or `null` if it is no time. A bare number is in `unit`. */
export function parseTime(text: string, unit: Unit): number | null {
  if (/^(off|关闭?)$/.test(tidy(text))) return 0;
  const [, digits, inMs, inFrames] = TIME.exec(tidy(text)) ?? [];
  if (!digits) return null;
  const isFrames = !!inFrames || (!inMs && unit === 'frames');
  return Math.round(numberIn(digits, isFrames) * (isFrames ? FRAME_MS : 1));
}

/** `20`, `×20` or `inf`, or `null` if it is no factor. */
export function parseFactor(text: string): number | 'infinite' | null {
  if (/^(∞|inf|infinite|infinity|无限大?)$/.test(tidy(text))) return 'infinite';
  const digits = FACTOR.exec(tidy(text))?.[1];
  return digits ? Math.round(numberIn(digits)) : null;
}

/** A time in frames, with the fewest decimals that give the same milliseconds back. */
export function framesIn(ms: number): number {
  const rounded = [0, 1, 2].map((decimals) => Number((ms / FRAME_MS).toFixed(decimals)));
  return rounded.find((frames) => Math.round(frames * FRAME_MS) === ms) ?? rounded[2];
}
