import { signal } from '@preact/signals';
import type { Rules } from '../../../engine/rules.ts';
import type { Position } from '../../../engine/state.ts';
import { go } from '../../router.ts';

/** The position that another screen has asked for, until the practice screen takes it. */
export const requested = signal<{ readonly rules: Rules; readonly position: Position } | null>(null);

/** Opens practice on a position. Random pieces follow its queue. */
export function openPractice(rules: Rules, position: Position): void {
  requested.value = { rules, position: { ...position, afterQueue: 'random' } };
  go('practice');
}
