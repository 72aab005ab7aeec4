import * as v from 'valibot';
import type { Consents } from './consent.ts';
import { isSameName } from './name.ts';
import { newPlayer, type Player } from './players.ts';
import { hashSecret, secretOfName } from './secret.ts';

/** What a device stored of its players when they were only names. */
export interface NamedPlayers {
  /** Empty if the device never met a host. */
  readonly deviceSecret: string;
  readonly consents: Consents;
  /** The JSON of an outbox of version 1, which has the renames that the host has yet to hear. */
  readonly outbox: unknown;
}

const RenamesSchema = v.fallback(v.object({ renames: v.array(v.object({ name: v.string(), newName: v.string() })) }), {
  renames: [],
});

/** The player that a name on this device becomes. The host knows them as before. */
export function playerFromName(name: string, { deviceSecret, consents, outbox }: NamedPlayers): Player {
  const { renames } = v.parse(RenamesSchema, outbox);
  const nameOnHost = renames.reduceRight(
    (later, rename) => (isSameName(rename.newName, later) ? rename.name : later),
    name,
  );
  // Whoever played with no name could not answer for the next such person.
  const isListed = name === '' ? null : (consents.find((consent) => isSameName(consent.name, name))?.isListed ?? null);
  return {
    ...newPlayer(name, deviceSecret ? secretOfName(hashSecret(deviceSecret), nameOnHost) : undefined),
    isListed,
    isOnHost: deviceSecret !== '',
    changed: [
      ...(nameOnHost === name ? [] : (['name'] as const)),
      ...(isListed === false ? (['listed'] as const) : []),
    ],
  };
}
