import type { Rules } from '../../engine/rules.ts';
import { PIVOT_SHAPES } from '../shapes.ts';
import { ARROWS, CLASSIC } from './classic.ts';

export const pivot: Rules = {
  ...CLASSIC,
  name: 'pivot',
  shapes: PIVOT_SHAPES,
  spawn: { x: 4, y: 19, nudge: { Z: [0, -1] }, state: 'first', stepDown: false },
  turns: ['cw', 'ccw'],
  gravity: { kind: 'linear', ms: 800, stepMs: 50, leastMs: 100 },
  scoring: { kind: 'lines', points: [1, 2, 5, 10] },
  levels: { kind: 'lines', first: 0, every: 10, maxStart: 9 },
  skin: 'pivot',
  keys: { ...ARROWS, cw: ['ArrowUp'], ccw: ['KeyZ'] },
};
