import * as v from 'valibot';
import { wholeNumber } from '../data/validate.ts';

const pieces = wholeNumber(1, 100_000);

export const GoalSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('spin'), lines: wholeNumber(1, 3), pieces }),
  v.strictObject({ kind: v.literal('perfect'), pieces }),
  v.strictObject({ kind: v.literal('dig'), rows: wholeNumber(1, 100), pieces }),
  v.strictObject({ kind: v.literal('survive'), pieces }),
]);

export const MeterSchema = v.pipe(
  v.array(v.unknown()),
  v.maxLength(100),
  v.array(v.strictObject({ rows: wholeNumber(1, 100), hole: wholeNumber(0, 99) })),
);
