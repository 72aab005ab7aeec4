import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';

const OutboxSchema = v.object({
  renames: v.array(v.object({ name: v.string(), newName: v.string() })),
  games: v.array(
    v.object({
      /** A game in this device's history, which has its name and replay. */
      id: v.string(),
      /** It is for this contest, and not for the hall of fame. */
      contest: v.optional(v.string()),
      /** It has been handed to another player, and the host may have it under this name. */
      from: v.optional(v.string()),
    }),
  ),
});

/** What has yet to reach the host, oldest first. */
export type Outbox = Readonly<v.InferOutput<typeof OutboxSchema>>;
export type WaitingGame = Outbox['games'][number];

export const outboxStore: Store<Outbox> = {
  key: 'outbox',
  empty: { renames: [], games: [] },
  ...defineFormat({
    name: 'fangkuai-outbox',
    version: 1,
    schema: OutboxSchema,
    read: (outbox): Outbox => outbox,
    write: (outbox) => outbox,
  }),
};
