import type { GameEvent } from '../../../../engine/state.ts';
import type { Settings } from '../../../../records/settings.ts';

/** Milliseconds on, off, on. */
export function vibrate({ vibration }: Settings, pattern: number | number[]): void {
  // Safari has no vibration.
  if (vibration) navigator.vibrate?.(pattern);
}

/** A tick for a lock, more for each line, and a shudder at the end. */
export function vibrateFor(settings: Settings, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.kind === 'lock') vibrate(settings, 12 + 14 * event.lines);
    if (event.kind === 'over') vibrate(settings, [70, 50, 140]);
  }
}
