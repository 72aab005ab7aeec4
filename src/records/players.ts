import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { ID } from '../data/id.ts';
import { wholeNumber } from '../data/validate.ts';
import { ResultSchema } from '../replay/schema.ts';
import { cleanName, isSameName } from './name.ts';
import { idOfSecret, randomSecret } from './secret.ts';
import { TableSchema } from './table.ts';

export const PlayerIdSchema = v.pipe(v.string(), v.regex(ID));
const time = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** A game that its player has deleted. A host finds its own copy of a ranked one by the table and the result. */
export const DeletedGameSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{12}$/)),
  ranked: v.optional(v.object({ table: TableSchema, result: ResultSchema })),
});

const PlayerSchema = v.object({
  id: PlayerIdSchema,
  /** `null` for the owner of imported games, until they play on this device. */
  secret: v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/))),
  name: v.string(),
  /** Whether they have agreed to be listed on the host, or `null` if they have yet to say. */
  isListed: v.nullable(v.boolean()),
  /** Whether they have had anything to do with the host. Until then it hears nothing of them. */
  isOnHost: v.boolean(),
  /** By the host's clock: their latest removal that this device knows of, and its latest sync. */
  removedAt: time,
  syncedAt: time,
  /** What the host has yet to hear. */
  changed: v.array(v.picklist(['name', 'listed'])),
  deleted: v.array(DeletedGameSchema),
  /** The questions that they have had, answered or not. None is put twice. */
  asked: v.optional(v.array(v.picklist(['name', 'listing']))),
  /** They came by the code on a slip, and can sign out. That takes their secret away. */
  slip: v.optional(v.picklist(['pupil', 'teacher'])),
  /** Their keys and handling, in the settings' format, while another player is the current one. */
  controls: v.optional(v.unknown()),
});

export type Player = Readonly<v.InferOutput<typeof PlayerSchema>>;

export interface PlayerList {
  /** The id of the player at the device. */
  readonly current: string;
  readonly all: readonly Player[];
}

export const playersStore: Store<PlayerList> = {
  key: 'players',
  empty: { current: '', all: [] },
  // A secret lets anyone act as its player, so an export holds only that of the player who makes it.
  forExport: ({ current, all }) => ({
    current,
    all: all.map(({ id, name, secret, isOnHost, removedAt, slip }) => ({
      ...newPlayer(name, null),
      id,
      // Their consent is left for the host to tell, since they may withdraw it before the file is imported.
      ...(id === current && { secret, isOnHost, removedAt, slip }),
    })),
  }),
  merge: (here, imported) =>
    imported.all.reduce((list, player) => {
      const known = findPlayer(list, player.id);
      return known && (known.secret || !player.secret)
        ? list
        : withPlayer(list, { ...player, name: known?.name ?? player.name });
    }, here),
  ...defineFormat({
    name: 'fangkuai-players',
    version: 1,
    schema: v.object({ current: v.string(), all: v.array(PlayerSchema) }),
    read: ({ current, all }): PlayerList => ({
      current,
      all: all.map((player) => ({ ...player, name: cleanName(player.name) })),
    }),
    write: (list) => list,
  }),
};

export function newPlayer(name: string, secret: string | null = randomSecret()): Player {
  const id = idOfSecret(secret ?? randomSecret());
  return {
    id,
    secret,
    name: cleanName(name),
    isListed: null,
    isOnHost: false,
    removedAt: 0,
    syncedAt: 0,
    changed: [],
    deleted: [],
  };
}

export function findPlayer({ all }: PlayerList, id: string | undefined): Player | undefined {
  return all.find((player) => player.id === id);
}

/** For data that has a name and no id, such as an old export. It means a player only if no other has that name. */
export function onlyPlayerNamed({ all }: PlayerList, name: string): Player | undefined {
  const named = all.filter((player) => isSameName(player.name, cleanName(name)));
  return named.length === 1 ? named[0] : undefined;
}

/** The list with the player added, or in the place of the one who has their id. */
export function withPlayer(list: PlayerList, player: Player): PlayerList {
  const all = findPlayer(list, player.id)
    ? list.all.map((old) => (old.id === player.id ? player : old))
    : [...list.all, player];
  return { ...list, all };
}

export type Question = NonNullable<Player['asked']>[number];

/** Whether a question is still to be put: the player has neither answered it nor let it pass. */
export function isToAsk({ asked, name, isListed }: Player, question: Question): boolean {
  return !asked?.includes(question) && (question === 'name' ? name === '' : isListed === null);
}

export function withAsked(player: Player, question: Question): Player {
  return { ...player, asked: [...new Set([...(player.asked ?? []), question])] };
}
