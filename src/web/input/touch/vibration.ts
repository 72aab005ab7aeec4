import type { GameEvent } from '../../../engine/state.ts';
import { settings } from '../../state.ts';
import { seats } from '../seats.ts';

/** Milliseconds on, off, on. */
export function vibrate(pattern: number | number[]): void {
  // Safari has no vibration.
  if (settings.peek().vibration) navigator.vibrate?.(pattern);
}

/** A tick for a lock, more for each line, and a shudder at the end. A game that is only watched is not felt. */
export function vibrateFor(events: readonly GameEvent[]): void {
  if (seats.peek().length === 0) return;
  for (const event of events) {
    if (event.kind === 'lock') vibrate(12 + 14 * event.lines);
    if (event.kind === 'over') vibrate([70, 50, 140]);
  }
}
