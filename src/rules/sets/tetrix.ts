import type { Rules } from '../../engine/rules.ts';
import { TETRIX_SHAPES } from '../shapes.ts';
import { ARROWS, CLASSIC } from './classic.ts';

export const tetrix: Rules = {
  ...CLASSIC,
  name: 'tetrix',
  field: { width: 10, height: 22, hidden: 0, peek: 0 },
  shapes: TETRIX_SHAPES,
  spawn: { x: 6, y: 20, nudge: { T: [0, 1], O: [0, 1] }, state: 'first', stepDown: false },
  controls: { kind: 'timed', down: { kind: 'period', ms: 100 }, initialMoves: false },
  gravity: { kind: 'harmonic', ms: 1000 },
  lock: { kind: 'touch' },
  entryDelay: { kind: 'gravity' },
  scoring: { kind: 'fall', piece: 2, row: 1, line: 10 },
  levels: { kind: 'pieces', every: 25, maxStart: 9 },
  skin: 'tetrix',
  keys: { ...ARROWS, cw: ['Space', 'ArrowUp'] },
};
