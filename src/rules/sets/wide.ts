import type { Rules } from '../../engine/rules.ts';
import { HEX_SHAPES } from '../shapes.ts';
import { ARROWS, CLASSIC } from './classic.ts';

export const wide: Rules = {
  ...CLASSIC,
  name: 'wide',
  field: { width: 16, height: 24, hidden: 0, peek: 0 },
  shapes: HEX_SHAPES,
  spawn: { x: 6, y: 23, nudge: {}, state: 'random', stepDown: false },
  hardDrop: true,
  gravity: { kind: 'linear', ms: 600, stepMs: 50, leastMs: 100 },
  scoring: { kind: 'lines', points: [100, 300, 700, 1500] },
  levels: { kind: 'lines', first: 0, every: 10, maxStart: 9 },
  skin: 'wide',
  keys: { ...ARROWS, cw: ['ArrowUp'], drop: ['Space'] },
};
