import * as v from 'valibot';
import type { Slip } from '../coach/exercises/position.ts';
import type { Review } from '../coach/review.ts';
import { wholeNumber } from '../data/validate.ts';
import { canonicalJson, digest } from '../engine/hash.ts';
import { LETTERS } from '../engine/piece.ts';
import { checkPieces, checkPosition } from '../rules/position.ts';
import { parseRules } from '../rules/schema.ts';

// The mistakes that reviews have found, as they are stored.

const piece = v.picklist(LETTERS);

export const PlacementSchema = v.object({
  piece,
  rotation: wholeNumber(0, 3),
  x: wholeNumber(-99, 99),
  y: wholeNumber(-99, 99),
  spin: v.picklist(['none', 'mini', 'full']),
});

export const SlipSchema = v.object({
  id: v.pipe(v.string(), v.startsWith('position/')),
  rules: v.unknown(),
  position: v.object({
    board: v.array(v.string()),
    queue: v.array(piece),
    hold: v.nullable(piece),
    afterQueue: v.picklist(['random', 'end']),
  }),
  played: PlacementSchema,
  better: PlacementSchema,
});

export function readSlip(slip: v.InferOutput<typeof SlipSchema>): Slip {
  const rules = parseRules(slip.rules);
  checkPosition(rules, slip.position);
  checkPieces(rules, [slip.played.piece, slip.better.piece]);
  return { ...slip, rules };
}

/** Each has the same id, however often its game is reviewed. */
export function slipsOf({ rules, mistakes }: Review): Slip[] {
  return mistakes.map(({ position, played, better }) => ({
    id: `position/${digest(canonicalJson([rules, position]))}`,
    ...{ rules, position, played, better: better.placement },
  }));
}
