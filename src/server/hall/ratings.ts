import { type Rating, rate } from 'openskill';
import type { RatingChange } from '../../net/messages.ts';
import { findOrAddPlayer, type Identity, playerOf } from './players.ts';
import type { HallSql } from './schema.ts';

/** A battle's teams, each with its place. */
export type RatedBattle = readonly { readonly place: number; readonly members: readonly Identity[] }[];

export const POINTS_A_MU = 40;

/** Openskill's estimate of skill, scaled so that everyone starts at 1,000. */
export function shownRating({ mu }: Pick<Rating, 'mu'>): number {
  return Math.round(POINTS_A_MU * mu);
}

/** `null` for a player whom the host does not know. */
export async function ratingOf(db: HallSql, identity: Identity): Promise<number | null> {
  const id = await playerOf(db, identity.device);
  const player = id && (await db.selectFrom('players').select('mu').where('id', '=', id).executeTakeFirst());
  return player ? shownRating(player) : null;
}

export interface EndedBattle {
  readonly id: string;
  readonly date: number;
  readonly battle: RatedBattle;
}

/** By the hash of each player's secret. It is empty if the battle did not count. */
export type RatingChanges = ReadonlyMap<string, RatingChange>;

/** A battle counts once, however often it is given. */
export async function rateBattle(change: HallSql, { id, date, battle }: EndedBattle): Promise<RatingChanges> {
  const changes = new Map<string, RatingChange>();
  if (await change.selectFrom('battles').select('id').where('id', '=', id).executeTakeFirst()) return changes;
  const teams = [];
  for (const { members } of battle) {
    const ids = [];
    for (const identity of members) ids.push(await findOrAddPlayer(change, identity));
    teams.push({ ids, players: await change.selectFrom('players').selectAll().where('id', 'in', ids).execute() });
  }
  // One player on two devices cannot beat themselves.
  const everyone = teams.flatMap(({ ids }) => ids);
  if (new Set(everyone).size < everyone.length) return changes;
  const rank = battle.map(({ place }) => place);
  const rated = rate(
    teams.map(({ players }) => players),
    { rank },
  );
  for (const [team, { ids, players }] of teams.entries()) {
    for (const [member, before] of players.entries()) {
      const { mu, sigma } = rated[team][member];
      await change
        .updateTable('players')
        .set({ mu, sigma, battles: before.battles + 1 })
        .where('id', '=', before.id)
        .execute();
      const row = {
        id,
        player: before.id,
        date,
        place: rank[team],
        rating_change: shownRating({ mu }) - shownRating(before),
      };
      await change.insertInto('battles').values(row).execute();
      const { device } = battle[team].members[ids.indexOf(before.id)];
      changes.set(device, { before: shownRating(before), after: shownRating({ mu }), battles: before.battles + 1 });
    }
  }
  return changes;
}
