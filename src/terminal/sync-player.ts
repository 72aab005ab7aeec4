import { InputError } from '../i18n/problem.ts';
import { askHall, HALL_LIMITS, type HallAnswer } from '../net/hall-calls.ts';
import { recordOfPlayed } from '../net/played.ts';
import { loadHostSync, saveHostSync } from '../node/hosts.ts';
import type { Players } from '../node/players.ts';
import { explained } from '../node/system-error.ts';
import { afterSync } from '../records/player-sync.ts';
import type { Player } from '../records/players.ts';
import type { Report } from '../records/store.ts';
import { parseReplay } from '../replay/format.ts';
import { storedGames } from './stored-games.ts';

/** A host must not be able to keep a command asking for ever. */
const MOST_CALLS = 50;

/**
 * Tells a host of a player's rename and deleted games, and takes in what they have done there from other devices and
 * the matches whose end they missed. Whatever fails waits for the next time that they name this host.
 */
export async function syncPlayer(host: string, players: Players, id: string, report: Report): Promise<void> {
  try {
    if (!players.find(id)?.isOnHost) players.change(id, (player) => ({ ...player, isOnHost: true }));
    let storedMatch: string | undefined;
    for (let calls = 0; calls < MOST_CALLS; calls++) {
      const { answer, hasMore } = await syncOnce(host, players, id, storedMatch, report);
      if (answer.match) await storeMatch(players, id, answer.match, report);
      storedMatch = answer.match?.id;
      if (!storedMatch && !hasMore) return;
    }
  } catch (error) {
    if (!(explained(error) instanceof InputError)) throw error;
  }
}

async function syncOnce(
  host: string,
  players: Players,
  id: string,
  storedMatch: string | undefined,
  report: Report,
): Promise<{ answer: HallAnswer<'sync'>; hasMore: boolean }> {
  const player = players.find(id) as Player;
  const lastSync = loadHostSync(host, id, report);
  const { deleted: told = [], removedAt = 0, syncedAt = 0 } = lastSync ?? {};
  const untold = player.deleted.filter((game) => !told.includes(game.id));
  const isRenamed = lastSync ? lastSync.name !== player.name : player.changed.includes('name');
  const news = {
    name: player.name,
    // Only the page asks for consent. Here, a player lists a game by sending it.
    isListed: null,
    changed: isRenamed ? ['name' as const] : [],
    deleted: untold.slice(0, HALL_LIMITS.deletions),
    removedAt,
    syncedAt,
  };
  const answer = await askHall(host, 'sync', { ...news, secret: player.secret ?? '', storedMatch });
  const sent = { ...player, ...news };
  const after = afterSync(sent, sent, answer);
  if (players.find(id)?.name === player.name) players.rename(id, after.name);
  const gone = answer.deleted.filter((game) => !player.deleted.some((own) => own.id === game));
  if (gone.length > 0) await (await storedGames()).deleteGamesOf(id, gone, report);
  const deleted = [...told, ...news.deleted.map((game) => game.id)];
  saveHostSync(
    { host, player: id, name: after.name, deleted, removedAt: after.removedAt, syncedAt: after.syncedAt },
    report,
  );
  return { answer, hasMore: untold.length > news.deleted.length };
}

async function storeMatch(
  players: Players,
  id: string,
  { replay, seat, date }: NonNullable<HallAnswer<'sync'>['match']>,
  report: Report,
): Promise<void> {
  const record = await recordOfPlayed({ ...parseReplay(replay), seat }, players.ownerOf(id), date);
  if (record) await (await storedGames()).addGame(record, report);
}
