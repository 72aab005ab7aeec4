import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { isSamePlayer } from './name.ts';

const ConsentSchema = v.object({ players: v.array(v.object({ name: v.string(), isListed: v.boolean() })) });

/** What each player who has been asked said about being listed in the host's hall of fame. */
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

/** `null` if the player has yet to say. */
export function consentOf(consents: Consents, name: string): boolean | null {
  return consents.find((player) => isSamePlayer(player.name, name))?.isListed ?? null;
}

export function withConsent(consents: Consents, name: string, isListed: boolean | null): Consents {
  return [
    ...consents.filter((player) => !isSamePlayer(player.name, name)),
    ...(isListed === null ? [] : [{ name, isListed }]),
  ];
}
