import type { Rules } from '../../engine/rules.ts';
import { PIVOT_SHAPES } from '../shapes.ts';
import { ARROWS, CLASSIC } from './classic.ts';

export const course: Rules = {
  ...CLASSIC,
  name: 'course',
  shapes: PIVOT_SHAPES,
  spawn: { x: 4, y: 19, nudge: { Z: [0, -1] }, state: 'first', stepDown: false },
  hardDrop: true,
  gravity: { kind: 'linear', ms: 500, stepMs: 0, leastMs: 500 },
  scoring: { kind: 'lines', points: [1, 4, 10, 20] },
  levels: { kind: 'fixed' },
  // biome-ignore format: a table
  ending: { cells: [[3, 19], [4, 19]], lockOut: false, lines: null },
  skin: 'course',
  keys: { ...ARROWS, cw: ['ArrowUp'], drop: ['Space'] },
};
