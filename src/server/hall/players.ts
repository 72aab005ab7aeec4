import { rating } from 'openskill';
import type { Caller } from '../../net/call-parts.ts';
import { randomCode, tidyCode } from '../../net/code.ts';
import type { HallAnswer } from '../../net/hall-calls.ts';
import { cleanName } from '../../records/name.ts';
import { hashSecret } from '../../records/secret.ts';
import { Refused } from '../refused.ts';
import { contestsEntered, findAllBests } from './games.ts';
import type { HallSql, HallTables } from './schema.ts';

const CODE_MINUTES = 10;

/** `device` is the hash of a player's secret, and `name` what their device calls them. */
export interface Identity {
  readonly device: string;
  readonly name: string;
}

export const identityOf = ({ secret, name }: Caller): Identity => ({ device: hashSecret(secret), name });

export async function playerOf(db: HallSql, device: string | null): Promise<string | null> {
  if (device === null) return null;
  return (
    (await db.selectFrom('secrets').select('player').where('device', '=', device).executeTakeFirst())?.player ?? null
  );
}

/** A player whom the host does not know yet will get the id that follows from their secret. */
export async function idOf(db: HallSql, device: string): Promise<string> {
  return (await playerOf(db, device)) ?? device.slice(0, 16);
}

/** The players of a match's seats. A computer's seat has no device, and no id. */
export function idsOf(db: HallSql, devices: readonly (string | null)[]): Promise<(string | null)[]> {
  return Promise.all(devices.map((device) => (device ? idOf(db, device) : null)));
}

export function loadPlayer(db: HallSql, id: string): Promise<HallTables['players'] | undefined> {
  return db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
}

/** A new player has the id that their device has given them, which follows from the secret. */
export async function findOrAddPlayer(change: HallSql, { device, name }: Identity): Promise<string> {
  const known = await playerOf(change, device);
  if (known) return known;
  const id = device.slice(0, 16);
  await change
    .insertInto('players')
    .values({ id, name: cleanName(name), ...rating(), battles: 0, removed: 0, refused: 0 })
    .execute();
  await change.insertInto('secrets').values({ device, player: id }).execute();
  return id;
}

/** For a player who is about to be shown. One who has no name here, as after a removal, gets that of their device. */
export async function namedPlayer(change: HallSql, identity: Identity): Promise<string> {
  const id = await findOrAddPlayer(change, identity);
  await change
    .updateTable('players')
    .set({ name: cleanName(identity.name) })
    .where('id', '=', id)
    .where('name', '=', '')
    .execute();
  return id;
}

/** A contest that has closed keeps the name that it closed with. */
export async function renamePlayer(change: HallSql, player: string, typed: string, now: number): Promise<void> {
  const name = cleanName(typed);
  if (name === '') return;
  await change.updateTable('players').set({ name }).where('id', '=', player).execute();
  const { open } = await contestsEntered(change, player, now);
  await change
    .updateTable('games')
    .set({ name })
    .where('player', '=', player)
    .where('ranking', 'in', ['', ...open])
    .execute();
}

/** The games of a player who is not listed stay stored, but have no rows. */
export async function setListed(change: HallSql, player: string, isListed: boolean): Promise<void> {
  if ((await loadPlayer(change, player))?.listed === Number(isListed)) return;
  await change
    .updateTable('players')
    .set({ listed: Number(isListed) })
    .where('id', '=', player)
    .execute();
  await findAllBests(change, player);
}

export async function makeCode(change: HallSql, identity: Identity, now: number): Promise<HallAnswer<'carry'>> {
  const player = await namedPlayer(change, identity);
  const code = `${randomCode()}-${randomCode()}`;
  await change
    .deleteFrom('codes')
    .where((is) => is('player', '=', player).or('expires', '<', now))
    .execute();
  const row = { code: hashSecret(tidyCode(code)), player, expires: now + CODE_MINUTES * 60_000 };
  await change.insertInto('codes').values(row).execute();
  return { code, minutes: CODE_MINUTES };
}

/** Makes a secret that the host has not seen before mean the player whose code this is. */
export async function claimCode(
  change: HallSql,
  device: string,
  code: string,
  now: number,
): Promise<HallAnswer<'claim'>> {
  const found = await change
    .selectFrom('codes')
    .innerJoin('players', 'players.id', 'codes.player')
    .select(['id', 'name'])
    .where('code', '=', hashSecret(tidyCode(code)))
    .where('expires', '>', now)
    .executeTakeFirst();
  if (!found) throw new Refused('wrongCode', 404);
  if (await playerOf(change, device)) throw new Refused('badRequest', 400);
  await change.deleteFrom('codes').where('player', '=', found.id).execute();
  await change.insertInto('secrets').values({ device, player: found.id }).execute();
  return found;
}

export async function namesOf(db: HallSql, ids: readonly string[]): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('players')
    .select(['id', 'name'])
    .where('id', 'in', ['', ...ids])
    .execute();
  return new Map(rows.map(({ id, name }) => [id, name]));
}
