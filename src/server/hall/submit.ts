import type { HallAnswer, HallRequest } from '../../net/hall-calls.ts';
import { resembles } from '../../records/placements.ts';
import { Refused } from '../refused.ts';
import { loadContest } from './contests.ts';
import { changing } from './database.ts';
import { addGame } from './games.ts';
import { findOrAddPlayer, findPlayer, identityOf } from './players.ts';
import type { ProvedGame } from './prove.ts';
import { allTime, ofContest, Ranking } from './ranking.ts';
import type { HallSql } from './schema.ts';
import { checkEntry, endTry } from './tries.ts';

interface Submission {
  readonly request: HallRequest<'submit'>;
  readonly game: ProvedGame;
  /** Throws if the sender has stored too much lately. */
  beforeStoring(): Promise<void>;
}

/** Ranks a game, if it is fair and the player's own. */
export async function submit(
  db: HallSql,
  { request, game, beforeStoring }: Submission,
  now: number,
): Promise<HallAnswer<'submit'>> {
  const identity = identityOf(request);
  const contest = request.contest ? await loadContest(db, request.contest) : null;
  if (contest) checkEntry(contest, game);
  const only = contest ? ofContest(contest.id) : undefined;
  const isNew = await changing(db, async (change) => {
    const sender = await findPlayer(change, identity);
    // A game that was sent in time, and whose answer was lost, may be sent again after the close.
    if (await isKnown(change, game, sender)) return false;
    if (contest && contest.closesAt <= now) throw new Refused('contestClosed', 409);
    if (await isCopy(change, game, sender)) throw new Refused('copiedGame', 422);
    if (contest) await endTry(change, contest, identity.device, game, now);
    await beforeStoring();
    await addGame(change, await findOrAddPlayer(change, identity), game, only);
    return true;
  });
  const ranking = new Ranking(db, only ?? allTime(game.entry.table));
  const player = await findPlayer(db, identity);
  const best = player ? (await ranking.around(player, 0)).at(0) : null;
  return { id: game.id, isNew, best: best ?? null, players: await ranking.size() };
}

/** Whether the host has had this very game, which may since have been removed. It refuses another player's. */
async function isKnown(db: HallSql, { id }: ProvedGame, sender: string | null): Promise<boolean> {
  const known = await db
    .selectFrom('known')
    .leftJoin('games', 'games.id', 'known.id')
    .select('player')
    .where('known.id', '=', id)
    .executeTakeFirst();
  if (known?.player && known.player !== sender) throw new Refused('copiedGame', 422);
  return known !== undefined;
}

/** Games of every table count, or a copy could move to another by changing its mode or its rules' name. */
async function isCopy(db: HallSql, { setup, placements }: ProvedGame, sender: string | null): Promise<boolean> {
  const others = await db
    .selectFrom('placements')
    .innerJoin('games', 'games.id', 'placements.id')
    .select('text')
    .where('seed', '=', setup.seed)
    .where('player', '!=', sender ?? '')
    .execute();
  return others.some(({ text }) => resembles(placements, text));
}
