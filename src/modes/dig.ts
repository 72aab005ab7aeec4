import { roomForGarbage } from '../engine/garbage.ts';
import { defineMode } from './definition.ts';

const ROWS = { dig: 10, 'dig-18': 18, 'dig-100': 100 } as const;
const MOST_ROWS_SHOWN = 10;

/** A race through garbage rows, which are topped up from below. */
export const dig = defineMode({
  kind: 'dig',
  names: ['dig', 'dig-18', 'dig-100'],
  hasCountdown: true,
  fields: { rows: Object.values(ROWS) },
  create: (name) => ({ kind: 'dig', rows: ROWS[name] }),
  nameOf: ({ rows }) => (rows === 10 ? 'dig' : (`dig-${rows}` as const)),
  goal: ({ rows }, rules) => ({
    measure: 'time',
    keepsLevel: true,
    left: ({ garbage }) => ({ unit: 'rows', count: rows - garbage.dug }),
    isReached: ({ garbage }) => garbage.dug >= rows,
    garbageDue: ({ garbage: { entered, dug } }) =>
      Math.min(MOST_ROWS_SHOWN, Math.max(1, roomForGarbage(rules)), rows - dug) - (entered - dug),
  }),
});
