import { rating } from 'openskill';
import { randomCode, tidyCode } from '../../net/code.ts';
import type { Caller, HallAnswer } from '../../net/hall-calls.ts';
import { cleanName, nameKey } from '../../records/name.ts';
import { Refused } from '../refused.ts';
import { hashSecret } from '../secret.ts';
import { randomId } from './database.ts';
import { moveGames, removeGames } from './games.ts';
import type { HallSql } from './schema.ts';

const CODE_MINUTES = 10;

/** A name on a device. `device` is the hash of its secret. */
export interface Identity {
  readonly device: string;
  readonly name: string;
}

export const identityOf = ({ secret, name }: Caller): Identity => ({ device: hashSecret(secret), name });

const keyOf = ({ device, name }: Identity) => ({ device, name_key: nameKey(cleanName(name)) });

export async function findPlayer(db: HallSql, identity: Identity): Promise<string | null> {
  const known = db.selectFrom('devices').select('player');
  return (await known.where((is) => is.and(keyOf(identity))).executeTakeFirst())?.player ?? null;
}

export async function findOrAddPlayer(change: HallSql, identity: Identity): Promise<string> {
  const known = await findPlayer(change, identity);
  if (known) return known;
  const id = randomId();
  await change
    .insertInto('players')
    .values({ id, name: cleanName(identity.name), ...rating(), battles: 0 })
    .execute();
  await link(change, identity, id);
  return id;
}

/** The player's other devices go on knowing them by the old name. */
export async function renamePlayer(change: HallSql, identity: Identity, name: string): Promise<void> {
  const player = await findPlayer(change, identity);
  if (!player) return;
  await change
    .deleteFrom('devices')
    .where((is) => is.and(keyOf(identity)))
    .execute();
  await change
    .updateTable('players')
    .set({ name: cleanName(name) })
    .where('id', '=', player)
    .execute();
  await link(change, { ...identity, name }, player);
}

/** Their contests stay for those who play in them, and close in their own time. */
export async function removePlayer(change: HallSql, player: string): Promise<void> {
  await removeGames(change, { player });
  for (const table of ['devices', 'codes', 'battles'] as const) {
    await change.deleteFrom(table).where('player', '=', player).execute();
  }
  await change.deleteFrom('players').where('id', '=', player).execute();
}

export async function makeCode(change: HallSql, identity: Identity, now: number): Promise<HallAnswer<'carry'>> {
  const player = await findOrAddPlayer(change, identity);
  const code = `${randomCode()}-${randomCode()}`;
  await change
    .deleteFrom('codes')
    .where((is) => is('player', '=', player).or('expires', '<', now))
    .execute();
  const row = { code: hashSecret(tidyCode(code)), player, expires: now + CODE_MINUTES * 60_000 };
  await change.insertInto('codes').values(row).execute();
  return { code, minutes: CODE_MINUTES };
}

/** Lets a device be the player whose code this is, and returns their name. */
export async function claimCode(change: HallSql, device: string, code: string, now: number): Promise<string> {
  const found = await change
    .selectFrom('codes')
    .innerJoin('players', 'players.id', 'codes.player')
    .select(['player', 'name'])
    .where('code', '=', hashSecret(tidyCode(code)))
    .where('expires', '>', now)
    .executeTakeFirst();
  if (!found) throw new Refused('wrongCode', 404);
  await change.deleteFrom('codes').where('player', '=', found.player).execute();
  await link(change, { device, name: found.name }, found.player);
  return found.name;
}

/** Makes an identity mean this player. If it meant another, that one is merged in, and nothing of theirs is lost. */
async function link(change: HallSql, identity: Identity, player: string): Promise<void> {
  const other = await findPlayer(change, identity);
  if (other === null)
    await change
      .insertInto('devices')
      .values({ ...keyOf(identity), player })
      .execute();
  else if (other !== player) await merge(change, other, player);
}

async function merge(change: HallSql, from: string, to: string): Promise<void> {
  await moveGames(change, from, to);
  await change.updateTable('devices').set({ player: to }).where('player', '=', from).execute();
  await change.updateTable('contests').set({ maker: to }).where('maker', '=', from).execute();
  const shared = change.selectFrom('battles').select('id').where('player', '=', to);
  await change
    .updateTable('battles')
    .set({ player: to })
    .where('player', '=', from)
    .where('id', 'not in', shared)
    .execute();
  // The rating that rests on more battles stands.
  const both = change.selectFrom('players').select(['mu', 'sigma', 'battles']).where('id', 'in', [from, to]);
  const [surer, other] = await both.orderBy('battles', 'desc').execute();
  await change
    .updateTable('players')
    .set({ ...surer, battles: surer.battles + other.battles })
    .where('id', '=', to)
    .execute();
  await removePlayer(change, from);
}
