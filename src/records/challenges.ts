import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { wholeNumber } from '../data/validate.ts';
import { PlayerIdSchema } from './players.ts';

const BestsSchema = v.object({
  players: v.record(PlayerIdSchema, v.record(v.string(), wholeNumber(1, 1_000_000_000))),
});

/** Each player's best count in each challenge, from which the medals follow. Ids that this version does not know are kept. */
export type ChallengeBests = Readonly<v.InferOutput<typeof BestsSchema>>;

export const challengesStore: Store<ChallengeBests> = {
  key: 'challenges',
  empty: { players: {} },
  merge: mergedBests,
  ...defineFormat({
    name: 'fangkuai-challenges',
    version: 1,
    schema: BestsSchema,
    read: (bests): ChallengeBests => bests,
    write: (bests) => bests,
  }),
};

export function bestIn({ players }: ChallengeBests, player: string, id: string): number {
  return players[player]?.[id] ?? 0;
}

/** The same object, unless the count is a new best. */
export function withCount(bests: ChallengeBests, player: string, id: string, count: number): ChallengeBests {
  if (count <= bestIn(bests, player, id)) return bests;
  return { players: { ...bests.players, [player]: { ...bests.players[player], [id]: count } } };
}

function mergedBests(here: ChallengeBests, { players }: ChallengeBests): ChallengeBests {
  return Object.entries(players).reduce(
    (all, [player, counts]) =>
      Object.entries(counts).reduce((now, [id, count]) => withCount(now, player, id, count), all),
    here,
  );
}
