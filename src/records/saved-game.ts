import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { readEach } from '../data/salvage.ts';
import { makeReplay, parseReplay } from '../replay/format.ts';
import type { Replay } from '../replay/replay.ts';
import type { PlayPurpose } from './purpose.ts';

/** A game that waits to be continued. */
export interface SavedGame {
  readonly id: string;
  /** The id of the player who started it. A save of version 1 does not say. */
  readonly player?: string;
  /** When it was last saved. */
  readonly date: number;
  /** Whether the player had gone to another screen or game. */
  readonly wasLeft: boolean;
  readonly purpose: PlayPurpose;
  /** Its stated result is yet to be checked. */
  readonly replay: Replay;
}

const PurposeSchema: v.GenericSchema<PlayPurpose> = v.variant('kind', [
  v.object({ kind: v.picklist(['solo', 'versus', 'trial', 'challenge']) }),
  v.object({ kind: v.literal('contest'), contest: v.string() }),
  v.object({ kind: v.literal('race'), ghost: v.string() }),
]) as v.GenericSchema<PlayPurpose>;

export const savedGameFormat = defineFormat({
  name: 'fangkuai-saved-game',
  version: 2,
  migrations: {
    1({ contest, race, ...rest }) {
      const isMatch = Object(Object(rest.replay).setup).seats?.length > 1;
      const other = race ? { kind: 'race', ghost: race } : { kind: isMatch ? 'versus' : 'solo' };
      return { ...rest, purpose: contest ? { kind: 'contest', contest } : other };
    },
  },
  schema: v.object({
    id: v.string(),
    player: v.optional(v.string()),
    date: v.number(),
    wasLeft: v.boolean(),
    purpose: PurposeSchema,
    replay: v.unknown(),
  }),
  read: (saved): SavedGame => ({ ...saved, replay: parseReplay(saved.replay) }),
  write: (saved) => ({ ...saved, replay: makeReplay(saved.replay) }),
});

/** The unfinished games, as an export holds them. The browser keeps each one apart, in its database. */
export const unfinishedStore: Store<readonly SavedGame[]> = {
  key: 'unfinished',
  empty: [],
  merge: (here, imported) => [...here, ...imported.filter(({ id }) => !here.some((known) => known.id === id))],
  ...defineFormat({
    name: 'fangkuai-unfinished',
    version: 1,
    schema: v.object({ games: v.array(v.unknown()) }),
    read: ({ games }, report): readonly SavedGame[] => readEach('games', games, savedGameFormat.parse, report),
    write: (games) => ({ games: games.map(savedGameFormat.make) }),
  }),
};
