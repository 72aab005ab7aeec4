import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';

const ConsentSchema = v.object({ players: v.array(v.object({ name: v.string(), isListed: v.boolean() })) });

/** What each name on a device said about being listed, before players had ids. It is read once, into the list of players. */
export type Consents = Readonly<v.InferOutput<typeof ConsentSchema>['players']>;

export const consentStore: Store<Consents> = {
  key: 'consent',
  empty: [],
  ...defineFormat({
    name: 'fangkuai-consent',
    version: 1,
    schema: ConsentSchema,
    read: ({ players }): Consents => players,
    write: (players) => ({ players }),
  }),
};
