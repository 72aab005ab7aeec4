import { rmSync } from 'node:fs';
import { parseJson } from '../data/validate.ts';
import type { Setup } from '../modes/setup.ts';
import type { Entry, GameRecord } from '../records/entry.ts';
import { cleanName } from '../records/name.ts';
import type { Standing, TopTen } from '../records/standing.ts';
import { personalBest, type Report, standingNow, standingOf } from '../records/store.ts';
import { tableOf } from '../records/table.ts';
import { parseReplay } from '../replay/format.ts';
import type { Replay } from '../replay/replay.ts';
import { changeGames, readGames } from './database.ts';
import { replayPath } from './replay-files.ts';

// What the terminal game asks of the data folder's games. It loads this late.

export function addGame(record: GameRecord, report: Report): Promise<Standing> {
  return changeGames(report, async (store) => {
    await store.add([record]);
    return standingOf(store, record.entry);
  });
}

export function renameGame(id: string, name: string, report: Report): Promise<void> {
  return changeGames(report, (store) => store.rename(id, name));
}

export async function deleteGame(id: string, report: Report): Promise<void> {
  await changeGames(report, (store) => store.delete(id));
  rmSync(replayPath(id), { force: true });
}

export function loadTopTens(report: Report): Promise<TopTen[]> {
  return readGames(report, (store) => store.topTens());
}

export function loadStanding(id: string, report: Report): Promise<Standing | null> {
  return readGames(report, (store) => standingNow(store, id));
}

/** The splits of the player's best game that ranks with this one, if there is any. */
export async function bestSplits(setup: Setup, report: Report, name = ''): Promise<readonly number[]> {
  return (
    (await readGames(report, (store) => personalBest(store, tableOf(setup), { name: cleanName(name) })))?.splits ?? []
  );
}

export async function loadReplay(entry: Entry, report: Report): Promise<Replay> {
  return parseReplay(parseJson(await readGames(report, (store) => store.replayText(entry))));
}
