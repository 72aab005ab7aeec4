import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { wholeNumber } from '../data/validate.ts';
import { clampRung } from '../modes/ladder.ts';
import { PlayerIdSchema } from './players.ts';

const LadderSchema = v.object({ beaten: v.record(PlayerIdSchema, wholeNumber(1, 99)) });

/** By a player's id, the highest rung of the computer's ladder that they have beaten. */
export type LadderProgress = Readonly<v.InferOutput<typeof LadderSchema>>;

export const ladderStore: Store<LadderProgress> = {
  key: 'ladder',
  empty: { beaten: {} },
  merge: mergedLadder,
  ...defineFormat({
    name: 'fangkuai-ladder',
    version: 1,
    schema: LadderSchema,
    read: (progress): LadderProgress => progress,
    write: (progress) => progress,
  }),
};

/** 0 for a player who has beaten none. */
export function highestBeaten({ beaten }: LadderProgress, player = ''): number {
  return beaten[player] ?? 0;
}

export function nextRung(progress: LadderProgress, player = ''): number {
  return clampRung(highestBeaten(progress, player) + 1);
}

export function withBeaten(progress: LadderProgress, player: string, rung: number): LadderProgress {
  return { beaten: { ...progress.beaten, [player]: Math.max(rung, highestBeaten(progress, player)) } };
}

export function mergedLadder(here: LadderProgress, { beaten }: LadderProgress): LadderProgress {
  return Object.entries(beaten).reduce((all, [player, rung]) => withBeaten(all, player, rung), here);
}
