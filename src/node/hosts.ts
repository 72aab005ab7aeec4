import * as v from 'valibot';
import { defineFormat } from '../data/format.ts';
import { wholeNumber } from '../data/validate.ts';
import type { Report } from '../records/store.ts';
import { changeStored, dataPath, loadOptional, whileLocked } from './data-folder.ts';

// A page has one host, but a command may name any, so what each has heard of a player is kept apart.

const FILE = 'hosts.json';
const time = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const VisitSchema = v.object({
  host: v.string(),
  player: v.string(),
  /** The player's name, and the ids of their deleted games, as the host last heard them. */
  name: v.string(),
  deleted: v.array(v.string()),
  /** By the host's clock. */
  removedAt: time,
  syncedAt: time,
});

export type Visit = v.InferOutput<typeof VisitSchema>;

export const hostsFormat = defineFormat({
  name: 'fangkuai-hosts',
  version: 1,
  schema: v.object({ visits: v.array(VisitSchema) }),
  read: ({ visits }): readonly Visit[] => visits,
  write: (visits) => ({ visits }),
});

export function loadVisit(host: string, player: string, report: Report): Visit | undefined {
  const visits = loadOptional(dataPath(FILE), hostsFormat.parse, report);
  return visits?.find((visit) => visit.host === host && visit.player === player);
}

export function saveVisit(visit: Visit, report: Report): void {
  const path = dataPath(FILE);
  const isOther = ({ host, player }: Visit): boolean => host !== visit.host || player !== visit.player;
  const change = (visits: readonly Visit[] | null): object =>
    hostsFormat.make([...(visits ?? []).filter(isOther), visit]);
  whileLocked(path, () => changeStored(path, hostsFormat.parse, change, report));
}
