import { canonicalJson } from '../../engine/hash.ts';
import type { HallAnswer, HallRequest } from '../../net/hall-calls.ts';
import type { Player } from '../../records/players.ts';
import { makeReplay } from '../../replay/format.ts';
import type { Replay } from '../../replay/replay.ts';
import { classOf } from './classes.ts';
import { changing, randomId } from './database.ts';
import { forgetGames, removeGames } from './games.ts';
import {
  findOrAddPlayer,
  identityOf,
  idsOf,
  loadPlayer,
  namedPlayer,
  playerOf,
  renamePlayer,
  setListed,
} from './players.ts';
import { allTime } from './ranking.ts';
import type { HallSql } from './schema.ts';

/** How many of a player's deletions are kept for their other devices, and for how long a match waits for a player. */
const MOST_DELETIONS = 1000;
const MATCH_WAITS_MS = 30 * 86_400_000;

/** Takes in what has changed on one of a player's devices, and answers with what has changed elsewhere. */
export async function sync(db: HallSql, request: HallRequest<'sync'>, now: number): Promise<HallAnswer<'sync'>> {
  const { device } = identityOf(request);
  const before = await loadPlayer(db, (await playerOf(db, device)) ?? '');
  const hasNews = request.changed.length + request.deleted.length > 0 || (request.isListed && !before?.listed);
  if (hasNews || request.storedMatch) await changing(db, (change) => applyChanges(change, request, now));
  const player = await loadPlayer(db, (await playerOf(db, device)) ?? '');
  const deleted = db
    .selectFrom('deleted')
    .select('game')
    .where('player', '=', player?.id ?? '')
    .where('date', '>', request.syncedAt);
  return {
    player: player
      ? { name: player.name, isListed: player.listed === null ? null : player.listed === 1, removedAt: player.removed }
      : null,
    now,
    deleted: (await deleted.execute()).map(({ game }) => game),
    match: await waitingMatch(db, device, now),
  };
}

async function applyChanges(change: HallSql, request: HallRequest<'sync'>, now: number): Promise<void> {
  const { isListed, changed, storedMatch } = request;
  const identity = identityOf(request);
  if (storedMatch)
    await change
      .updateTable('seats')
      .set({ waiting: 0 })
      .where('id', '=', storedMatch)
      .where('device', 'in', await secretsOf(change, identity.device))
      .execute();
  // Only consent, or its withdrawal, makes the host keep a player whom it does not know.
  const isAnswer = isListed || changed.includes('listed');
  const id = isAnswer
    ? await findOrAddPlayer(change, { ...identity, name: '' })
    : await playerOf(change, identity.device);
  const player = await loadPlayer(change, id ?? '');
  if (!player) return;
  for (const game of request.deleted) await deleteGame(change, player.id, game, now);
  // A device that has not heard of a removal can still say no.
  const isWithdrawal = isListed === false && changed.includes('listed');
  const isBehind = player.removed > request.removedAt;
  if (isBehind && !isWithdrawal) return;
  // A yes that has waited on a device must not undo a no that came from another meanwhile.
  const isOutdated = isListed && player.refused > request.syncedAt;
  if (isListed !== null && !isOutdated && (changed.includes('listed') || player.listed === null)) {
    if (isListed) await namedPlayer(change, identity);
    else await change.updateTable('players').set({ refused: now }).where('id', '=', player.id).execute();
    await setListed(change, player.id, isListed);
  }
  // The host has no name for a player who was removed or has never been shown, and needs none.
  // A pupil has the name on their teacher's list.
  if (changed.includes('name') && !isBehind && player.name !== '' && !(await classOf(change, player.id)))
    await renamePlayer(change, player.id, request.name, now);
}

/** A game in a contest stays there. */
async function deleteGame(
  change: HallSql,
  player: string,
  { id, ranked }: Player['deleted'][number],
  now: number,
): Promise<void> {
  const own = change.selectFrom('games').select(['id', 'data']).where('player', '=', player);
  for (const game of ranked ? await own.where('ranking', '=', allTime(ranked.table)).execute() : []) {
    if (canonicalJson(JSON.parse(game.data).result) !== canonicalJson(ranked?.result)) continue;
    await forgetGames(change, { player, id: game.id });
    await removeGames(change, { player, id: game.id });
  }
  await change
    .insertInto('deleted')
    .values({ player, game: id, date: now })
    .onConflict((known) => known.columns(['player', 'game']).doUpdateSet({ date: now }))
    .execute();
  const latest = change
    .selectFrom('deleted')
    .select('game')
    .where('player', '=', player)
    .orderBy('date', 'desc')
    .limit(MOST_DELETIONS);
  await change.deleteFrom('deleted').where('player', '=', player).where('game', 'not in', latest).execute();
}

/** A room's match, with the hash of each seat's secret, and whether that player missed its end. */
export interface MissedMatch {
  readonly replay: Replay;
  readonly seats: readonly { readonly device: string; readonly wasAway: boolean }[];
}

export async function storeMissedMatch(change: HallSql, { replay, seats }: MissedMatch, now: number): Promise<void> {
  const old = change
    .selectFrom('matches')
    .select('id')
    .where('date', '<', now - MATCH_WAITS_MS);
  await change.deleteFrom('seats').where('id', 'in', old).execute();
  await change
    .deleteFrom('matches')
    .where('date', '<', now - MATCH_WAITS_MS)
    .execute();
  const id = randomId();
  const { setup } = replay;
  await change
    .insertInto('matches')
    .values({ id, date: now, data: JSON.stringify(makeReplay(withoutNames(replay))) })
    .execute();
  const rows = seats.map(({ device, wasAway }, seat) => ({
    id,
    seat,
    device,
    name: setup.seats[seat].name ?? '',
    waiting: Number(wasAway),
  }));
  await change.insertInto('seats').values(rows).execute();
}

async function waitingMatch(db: HallSql, device: string, now: number): Promise<HallAnswer<'sync'>['match']> {
  const own = await db
    .selectFrom('seats')
    .innerJoin('matches', 'matches.id', 'seats.id')
    .select(['seats.id', 'seat', 'date', 'data'])
    .where('device', 'in', await secretsOf(db, device))
    .where('waiting', '=', 1)
    .where('date', '>=', now - MATCH_WAITS_MS)
    .orderBy('date')
    .limit(1)
    .executeTakeFirst();
  if (!own) return null;
  const replay = JSON.parse(own.data);
  const seats = await db.selectFrom('seats').selectAll().where('id', '=', own.id).orderBy('seat').execute();
  for (const { seat, name } of seats) replay.setup.seats[seat].name = name;
  const players = await idsOf(
    db,
    seats.map((seat) => seat.device),
  );
  return { id: own.id, date: own.date, seat: own.seat, replay, players };
}

/** Names are stored apart from a match, so that one can be erased. */
export function withoutNames({ setup, ...replay }: Replay): Replay {
  return { ...replay, setup: { ...setup, seats: setup.seats.map(({ name: _, ...seat }) => seat) } };
}

/** The hashes of all the secrets that mean the same player as this one. */
async function secretsOf(db: HallSql, device: string): Promise<string[]> {
  const player = (await playerOf(db, device)) ?? '';
  const rows = await db.selectFrom('secrets').select('device').where('player', '=', player).execute();
  return [device, ...rows.map((row) => row.device)];
}
