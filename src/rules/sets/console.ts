import type { Rules } from '../../engine/rules.ts';
import { BOX_SHAPES } from '../shapes.ts';
import { ARROWS, CLASSIC } from './classic.ts';

export const consoleRules: Rules = {
  ...CLASSIC,
  name: 'console',
  shapes: BOX_SHAPES,
  spawn: { x: 3, y: 19, nudge: {}, state: 'first', stepDown: false },
  previews: 0,
  gravity: { kind: 'linear', ms: 500, stepMs: 0, leastMs: 500 },
  scoring: { kind: 'lines', points: [100, 200, 300, 400] },
  levels: { kind: 'fixed' },
  ending: { cells: [[4, 19]], lockOut: false, lines: null },
  skin: 'console',
  keys: { ...ARROWS, cw: ['ArrowUp'] },
};
