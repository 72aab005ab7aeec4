import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { count } from '../replay/schema.ts';
import { DateSchema } from './entry.ts';
import { PlayerIdSchema } from './players.ts';

const KnownRatingSchema = v.object({ rating: v.number(), battles: count, date: DateSchema });
type KnownRating = v.InferOutput<typeof KnownRatingSchema>;

/** By player, the rating that the host last told this device. The host keeps the real one, so this is not exported. */
type KnownRatings = Readonly<Record<string, KnownRating>>;

export const ratingsStore: Store<KnownRatings> = {
  key: 'ratings',
  empty: {},
  ...defineFormat({
    name: 'fangkuai-ratings',
    version: 1,
    schema: v.object({ players: v.record(PlayerIdSchema, KnownRatingSchema) }),
    read: ({ players }): KnownRatings => players,
    write: (players) => ({ players }),
  }),
};
