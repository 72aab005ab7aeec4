import { rmSync } from 'node:fs';
import { parseJson } from '../data/validate.ts';
import type { Setup } from '../modes/setup.ts';
import type { Entry, GameRecord } from '../records/entry.ts';
import type { Owner } from '../records/name.ts';
import type { Standing, TopTen } from '../records/standing.ts';
import { personalBest, type Report, standingNow, standingOf } from '../records/store.ts';
import { tableOf } from '../records/table.ts';
import { parseReplay } from '../replay/format.ts';
import type { Replay } from '../replay/replay.ts';
import { changeGames, readGames } from './database.ts';
import { replayPath } from './replay-files.ts';

// What the terminal game asks of the data folder's games. It loads this late.

const DELETIONS_KEPT = 200;

export function addGame(record: GameRecord, report: Report): Promise<Standing> {
  return changeGames(report, async (store) => {
    await store.add([record]);
    return standingOf(store, record.entry);
  });
}

/** Deletes a game here and, when its player next names a host, there and on their other devices. */
export async function deleteGame(id: string, report: Report): Promise<void> {
  await changeGames(report, async (store, players) => {
    const entry = await store.entry(id);
    await store.delete(id);
    if (!entry?.player || !players.find(entry.player)?.isOnHost) return;
    const { table, result, rankValues } = entry;
    const game = { id, ...(rankValues && { ranked: { table, result } }) };
    players.change(entry.player, (old) => ({ ...old, deleted: [...old.deleted, game].slice(-DELETIONS_KEPT) }));
  });
  rmSync(replayPath(id), { force: true });
}

/** For the games that a player has deleted on another device. */
export function deleteGamesOf(player: string, ids: readonly string[], report: Report): Promise<void> {
  return changeGames(report, async (store) => {
    for (const id of ids) {
      if ((await store.entry(id))?.player !== player) continue;
      await store.delete(id);
      rmSync(replayPath(id), { force: true });
    }
  });
}

export function loadTopTens(report: Report): Promise<TopTen[]> {
  return readGames(report, (store) => store.topTens());
}

export function loadStanding(id: string, report: Report): Promise<Standing | null> {
  return readGames(report, (store) => standingNow(store, id));
}

/** The splits of the player's best game that ranks with this one, if there is any. */
export async function bestSplits(setup: Setup, report: Report, owner: Owner): Promise<readonly number[]> {
  return (await readGames(report, (store) => personalBest(store, tableOf(setup), owner)))?.splits ?? [];
}

export async function loadReplay(entry: Entry, report: Report): Promise<Replay> {
  return parseReplay(parseJson(await readGames(report, (store) => store.replayText(entry))));
}
