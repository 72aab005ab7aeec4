import { HALL_LIMITS, type HallAnswer, type HallRequest } from '../../net/hall-calls.ts';
import { parseOptions, type RoomOptions } from '../../net/options.ts';
import { MOST_HOSTED_ENTRANTS } from '../../net/tournament-calls.ts';
import { cleanLine } from '../../records/name.ts';
import { hashSecret } from '../../records/secret.ts';
import type { MatchId, Tournament } from '../../tournament/state.ts';
import { addEntrant, advance, createTournament, recordResult, withdraw } from '../../tournament/tournament.ts';
import { orRefuse, Refused } from '../refused.ts';
import { randomId } from './database.ts';
import { identityOf, namedPlayer, playerOf } from './players.ts';
import type { HallSql } from './schema.ts';

const MOST_LISTED = 30;

/** All of a tournament is in the database, so a host that restarts loses only the rounds that were in play. */
interface HostedTournament {
  readonly title: string;
  readonly options: RoomOptions;
  /** Its entrants are the ids of players. */
  readonly state: Tournament;
  /** Those whom the organiser has taken out. */
  readonly removed: readonly string[];
  /** By `matchKey`. `again` counts the times that the organiser has changed its result. */
  readonly matches: Readonly<
    Record<string, { readonly room?: string; readonly replay?: string; readonly again?: number }>
  >;
}

export interface StoredTournament extends HostedTournament {
  readonly id: string;
  readonly maker: string;
  readonly revision: number;
}

/** A correction can put other players in a match, which is then another match. */
export function matchKey({ rounds }: Tournament, { round, index }: MatchId): string {
  return [round, index, ...(rounds[round]?.[index]?.players ?? [])].join('/');
}

export async function loadTournament(db: HallSql, id: string): Promise<StoredTournament> {
  const row = await db.selectFrom('tournaments').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refused('noTournament', 404);
  return { ...JSON.parse(row.data), id, maker: row.maker, revision: row.revision };
}

/** Once it has started, any change may be the one that lets the next round be paired. */
export async function saveTournament(
  change: HallSql,
  { id, maker: _, revision, ...hosted }: StoredTournament,
): Promise<void> {
  const state = hosted.state.rounds.length > 0 ? advance(hosted.state) : hosted.state;
  await change
    .updateTable('tournaments')
    .set({ revision: revision + 1, data: JSON.stringify({ ...hosted, state }) })
    .where('id', '=', id)
    .execute();
}

export async function addTournament(
  change: HallSql,
  request: HallRequest<'newTournament'>,
  now: number,
): Promise<HallAnswer<'newTournament'>> {
  const hosted: HostedTournament = {
    title: cleanLine(request.title, HALL_LIMITS.titleLength),
    options: { ...orRefuse(() => parseOptions(request.options)), seats: 2, teams: 0, isListed: false },
    state: createTournament(request.format, [], request.swissRounds),
    removed: [],
    matches: {},
  };
  const [id, maker] = [randomId(), await namedPlayer(change, identityOf(request))];
  await change
    .insertInto('tournaments')
    .values({ id, maker, made: now, revision: 0, data: JSON.stringify(hosted) })
    .execute();
  return { id };
}

export async function tournamentsOf(db: HallSql, secret: string): Promise<HallAnswer<'myTournaments'>> {
  const player = await playerOf(db, hashSecret(secret));
  if (!player) return [];
  const rows = await db
    .selectFrom('tournaments')
    .select(['id', 'data'])
    .where((is) => is('maker', '=', player).or('data', 'like', `%"${player}"%`))
    .orderBy('made', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return rows.map(({ id, data }) => ({ id, title: JSON.parse(data).title }));
}

export async function enterTournament(change: HallSql, request: HallRequest<'enterTournament'>): Promise<void> {
  const stored = await loadTournament(change, request.id);
  const { entrants } = stored.state;
  const player = await namedPlayer(change, identityOf(request));
  if (stored.removed.includes(player)) throw new Refused('removedFromContest', 403);
  if (entrants.length >= MOST_HOSTED_ENTRANTS && !entrants.includes(player)) throw new Refused('tournamentFull', 409);
  await saveTournament(change, {
    ...stored,
    state: orRefuse(() => addEntrant(stored.state, player), 'tooLateToEnter'),
  });
}

export async function withdrawEntrant(change: HallSql, request: HallRequest<'withdrawEntrant'>): Promise<void> {
  const { id, player, secret } = request;
  const isSelf = player === (await playerOf(change, hashSecret(secret)));
  const stored = await (isSelf ? loadTournament(change, id) : ownTournament(change, request));
  const state = orRefuse(() => withdraw(stored.state, player), 'noPlayer');
  await saveTournament(change, {
    ...stored,
    state,
    removed: isSelf ? stored.removed : [...new Set([...stored.removed, player])],
  });
}

/** The highest rating is the first seed. Players of equal rating are seeded as they entered. */
export async function startTournament(change: HallSql, request: HallRequest<'startTournament'>): Promise<void> {
  const stored = await ownTournament(change, request);
  if (stored.state.rounds.length > 0) return;
  const { entrants } = stored.state;
  const rated = await change
    .selectFrom('players')
    .select(['id', 'mu'])
    .where('id', 'in', ['', ...entrants])
    .execute();
  const skills = new Map(rated.map(({ id, mu }) => [id, mu]));
  const seeded = {
    ...stored.state,
    entrants: entrants.toSorted((a, b) => (skills.get(b) ?? 0) - (skills.get(a) ?? 0)),
  };
  await saveTournament(change, { ...stored, state: orRefuse(() => advance(seeded), 'cannotStart') });
}

export async function setResult(change: HallSql, request: HallRequest<'setResult'>): Promise<void> {
  const stored = await ownTournament(change, request);
  const key = matchKey(stored.state, request);
  if (key !== [request.round, request.index, ...request.players].join('/')) throw new Refused('matchDecided', 409);
  const { replay, again = 0 } = stored.matches[key] ?? {};
  const state = orRefuse(() => recordResult(stored.state, request, request.result));
  await saveTournament(change, {
    ...stored,
    state,
    matches: { ...stored.matches, [key]: { replay, again: again + 1 } },
  });
}

async function ownTournament(db: HallSql, { id, secret }: HallRequest<'startTournament'>): Promise<StoredTournament> {
  const stored = await loadTournament(db, id);
  if (stored.maker !== (await playerOf(db, hashSecret(secret)))) throw new Refused('notYours', 403);
  return stored;
}
