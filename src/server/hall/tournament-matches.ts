import type { HallAnswer } from '../../net/hall-calls.ts';
import { makeReplay } from '../../replay/format.ts';
import type { MatchId } from '../../tournament/state.ts';
import { openMatches, recordResult } from '../../tournament/tournament.ts';
import type { Fixture, FixtureOutcome } from '../fixture.ts';
import { Refused } from '../refused.ts';
import { randomId } from './database.ts';
import { namesOf, playerOf } from './players.ts';
import type { HallSql } from './schema.ts';
import { withoutNames } from './sync.ts';
import { loadTournament, matchKey, type StoredTournament, saveTournament } from './tournaments.ts';

// Where a tournament in the database meets the rooms that play its matches.

export interface MatchAsked extends MatchId {
  readonly tournament: string;
}

export function turnOf({ id, state, matches }: StoredTournament, match: MatchId): string {
  const key = matchKey(state, match);
  return `${id}/${key}/${matches[key]?.again ?? 0}`;
}

/** The match, if it waits to be played and this device's player is in it, with its room if it has had one. */
export async function openFixture(
  db: HallSql,
  asked: MatchAsked,
  device: string,
): Promise<{ fixture: Fixture; entrant: string; name: string; room?: string }> {
  const stored = await loadTournament(db, asked.tournament);
  const entrant = (await playerOf(db, device)) ?? '';
  const match = openMatches(stored.state).find(({ round, index }) => round === asked.round && index === asked.index);
  if (!match?.players.includes(entrant)) throw new Refused('matchDecided', 409);
  const fixture = { ...match, tournament: stored.id, turn: turnOf(stored, match), options: stored.options };
  const name = (await namesOf(db, [entrant])).get(entrant) ?? '';
  return { fixture, entrant, name, room: stored.matches[matchKey(stored.state, match)]?.room };
}

/** Gives a match this room in the place of the `lost` one, unless another process was first. Returns the room that it has. */
export async function assignRoom(change: HallSql, fixture: Fixture, room: string, lost?: string): Promise<string> {
  const stored = await loadTournament(change, fixture.tournament);
  if (turnOf(stored, fixture) !== fixture.turn) throw new Refused('matchDecided', 409);
  const key = matchKey(stored.state, fixture);
  const known = stored.matches[key];
  if (known?.room && known.room !== lost) return known.room;
  await saveTournament(change, { ...stored, matches: { ...stored.matches, [key]: { ...known, room } } });
  return room;
}

/** What the organiser has decided meanwhile stands. */
export async function recordFixture(
  change: HallSql,
  { fixture, result, played }: FixtureOutcome,
  now: number,
): Promise<void> {
  const stored = await loadTournament(change, fixture.tournament);
  if (turnOf(stored, fixture) !== fixture.turn || stored.state.rounds[fixture.round][fixture.index].result) return;
  const key = matchKey(stored.state, fixture);
  const replay = played && randomId();
  if (played && replay) {
    const row = {
      id: replay,
      date: now,
      players: JSON.stringify(played.entrants),
      data: JSON.stringify(makeReplay(withoutNames(played.replay))),
    };
    await change.insertInto('tournament_matches').values(row).execute();
  }
  const matches = { ...stored.matches, [key]: { again: stored.matches[key]?.again, replay } };
  await saveTournament(change, { ...stored, state: recordResult(stored.state, fixture, result), matches });
}

export async function fixtureReplay(db: HallSql, id: string): Promise<HallAnswer<'replay'>> {
  const row = await db.selectFrom('tournament_matches').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refused('noEntry', 404);
  const [replay, players] = [JSON.parse(row.data), JSON.parse(row.players) as string[]];
  const names = await namesOf(db, players);
  for (const [seat, player] of players.entries()) replay.setup.seats[seat].name = names.get(player);
  return { text: JSON.stringify(replay), name: names.get(players[0]) ?? '', date: row.date };
}
