import * as v from 'valibot';
import { defineFormat } from '../data/format.ts';
import { wholeNumber } from '../data/validate.ts';
import type { Report } from '../records/store.ts';
import { changeStored, dataPath, loadOptional, whileLocked } from './data-folder.ts';

// A page has one host, but a command may name any, so what each has heard of a player is kept apart.

const FILE = 'hosts.json';
const time = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const HostSyncSchema = v.object({
  host: v.string(),
  player: v.string(),
  /** The player's name, and the ids of their deleted games, as the host last heard them. */
  name: v.string(),
  deleted: v.array(v.string()),
  /** By the host's clock. */
  removedAt: time,
  syncedAt: time,
});

export type HostSync = v.InferOutput<typeof HostSyncSchema>;

export const hostsFormat = defineFormat({
  name: 'fangkuai-hosts',
  version: 1,
  schema: v.object({ visits: v.array(HostSyncSchema) }),
  read: ({ visits }): readonly HostSync[] => visits,
  write: (visits) => ({ visits }),
});

export function loadHostSync(host: string, player: string, report: Report): HostSync | undefined {
  const visits = loadOptional(dataPath(FILE), hostsFormat.parse, report);
  return visits?.find((sync) => sync.host === host && sync.player === player);
}

export function saveHostSync(sync: HostSync, report: Report): void {
  const path = dataPath(FILE);
  const isOther = ({ host, player }: HostSync): boolean => host !== sync.host || player !== sync.player;
  const change = (visits: readonly HostSync[] | null): object =>
    hostsFormat.make([...(visits ?? []).filter(isOther), sync]);
  whileLocked(path, () => changeStored(path, hostsFormat.parse, change, report));
}
