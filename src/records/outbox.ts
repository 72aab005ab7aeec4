import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';

const OutboxSchema = v.object({
  games: v.array(
    v.object({
      /** A game in this device's history, which has its player and replay. */
      id: v.string(),
      /** It is for this contest, and not for the hall of fame. */
      contest: v.optional(v.string()),
    }),
  ),
});

/** What has yet to reach the host, oldest first. */
export type Outbox = Readonly<v.InferOutput<typeof OutboxSchema>>;
export type WaitingGame = Outbox['games'][number];

export const outboxStore: Store<Outbox> = {
  key: 'outbox',
  empty: { games: [] },
  ...defineFormat({
    name: 'fangkuai-outbox',
    version: 2,
    // The renames of version 1 go to the list of players, in `named-players.ts`.
    migrations: { 1: ({ games }) => ({ games }) },
    schema: OutboxSchema,
    read: (outbox): Outbox => outbox,
    write: (outbox) => outbox,
  }),
};
