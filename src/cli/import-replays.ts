import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { parseJson } from '../data/validate.ts';
import { canonicalJson } from '../engine/hash.ts';
import { readJsonFile } from '../node/json-file.ts';
import type { CopyFinder } from '../records/copies.ts';
import { createRecord, type Entry, type GameRecord, gameId } from '../records/entry.ts';
import { nameKey } from '../records/name.ts';
import type { GameStore } from '../records/store.ts';
import { tableKey } from '../records/table.ts';
import { parseReplay, replayText } from '../replay/format.ts';
import { REPLAY_LIMITS } from '../replay/limits.ts';

// A replay has no name and no date, so its file gives them.

export async function readReplayFile(path: string): Promise<GameRecord> {
  const replay = parseReplay(await readJsonFile(path, REPLAY_LIMITS.megabytes, 'fangkuai-replay', 'fangkuai-match'));
  const date = Math.max(0, Math.min(Date.now(), Math.floor(statSync(path).mtimeMs)));
  return createRecord(replay, replay.setup.seats[0].name || playerOf(path), date);
}

/** `Lin.json`, `Lin-fangkuai-sprint-1-02.json` and `Lin/fangkuai-sprint-1-02.json` are all Lin's. */
function playerOf(path: string): string {
  return basename(path).replace(/[\s_-]*fangkuai-.*|( \(\d+\))?\.json$/i, '') || basename(dirname(resolve(path)));
}

/** Returns how many were new. A file that is handed in again has another date, so it is known by its player and content. */
export async function addReplays(
  store: GameStore,
  records: readonly GameRecord[],
  copies: CopyFinder,
): Promise<number> {
  if (records.length === 0) return 0;
  const outcomeOf = ({ table, result }: Entry): string => tableKey(table) + canonicalJson(result);
  const outcomes = new Set(records.map(({ entry }) => outcomeOf(entry)));
  const known = new Set<string>();
  const ids = new Set<string>();
  for await (const entry of store.oldestFirst()) {
    const text = outcomes.has(outcomeOf(entry)) && (await store.replayText(entry).catch(() => null));
    if (!text) continue;
    known.add(nameKey(entry.name) + replayText(parseReplay(parseJson(text))));
    ids.add(entry.id);
  }
  const fresh: GameRecord[] = [];
  for (const { entry, replay } of records) {
    if (known.has(nameKey(entry.name) + replay)) continue;
    known.add(nameKey(entry.name) + replay);
    let { id, date } = entry;
    // Another player's copy of a file may have its date too, and needs an id of its own.
    while (ids.has(id)) id = gameId(parseJson(replay), ++date);
    ids.add(id);
    fresh.push({ entry: { ...entry, id, date }, replay });
  }
  for (const record of fresh) copies.note(record);
  return store.add(fresh);
}
