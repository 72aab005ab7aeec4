import type { Action } from '../../../../engine/action.ts';
import type { Gesture } from '../../../../records/settings.ts';

export const ACTION_ICONS: Readonly<Record<Action, string>> = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  drop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
  cw: 'M19 15a7.5 7.5 0 1 1-.8-7L20 10M20 4v6h-6',
  ccw: 'M5 15a7.5 7.5 0 1 0 .8-7L4 10M4 4v6h6',
  flip: 'M5 20v-9a6 6 0 0 1 12 0v9M13 16l4 4 4-4',
  hold: 'M4 13v7h16v-7M9 5h6v6H9z',
};

export const GESTURE_ICONS: Readonly<Record<Gesture, string>> = {
  move: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  tap: 'M12 4a8 8 0 1 0 .01 0M12 10.5a1.5 1.5 0 1 0 .01 0',
  down: 'M12 4v15M7 15l5 5 5-5',
  'flick-down': 'M6 5l6 6 6-6M6 13l6 6 6-6',
  'flick-up': 'M6 11l6-6 6 6M6 19l6-6 6 6',
};
