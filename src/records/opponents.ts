import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { PlayerIdSchema } from './players.ts';

/** In a larger match, the others are a crowd, and no score is kept against them. */
export const MOST_SEATS_SCORED = 8;

/** A replay may be shared, and has only names. This has the ids of the players in its seats, by `matchKey`. */
export type Opponents = ReadonlyMap<string, readonly (string | null)[]>;

/** A room deals each match a seed of its own. Two of its players may share this device. */
export function matchKey(player: string, seed: number): string {
  return `${player}/${seed}`;
}

export const opponentsStore: Store<Opponents> = {
  key: 'opponents',
  empty: new Map(),
  merge: (here, imported) => new Map([...imported, ...here]),
  ...defineFormat({
    name: 'fangkuai-opponents',
    version: 1,
    schema: v.object({ matches: v.array(v.tuple([v.string(), v.array(v.nullable(PlayerIdSchema))])) }),
    read: ({ matches }): Opponents => new Map(matches),
    write: (opponents) => ({ matches: [...opponents] }),
  }),
};
