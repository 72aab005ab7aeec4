import type { HallAnswer, HallRequest } from '../../net/hall-calls.ts';
import { resembles } from '../../records/placements.ts';
import { hashSecret } from '../../records/secret.ts';
import { Refused } from '../refused.ts';
import { loadContest } from './contests.ts';
import { changing } from './database.ts';
import { admit } from './entrants.ts';
import { addGame } from './games.ts';
import { identityOf, loadPlayer, namedPlayer, playerOf, setListed } from './players.ts';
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
  { request, game: proved, beforeStoring }: Submission,
  now: number,
): Promise<HallAnswer<'submit'>> {
  const identity = identityOf(request);
  const contest = request.contest ? await loadContest(db, request.contest) : null;
  if (contest) checkEntry(contest, proved);
  const only = contest ? ofContest(contest.id) : undefined;
  const game = contest ? proved : await apartFromContest(db, proved, identity.device);
  const isNew = await changing(db, async (change) => {
    const sender = await playerOf(change, identity.device);
    if (!contest && request.onlyIfListed && !(await loadPlayer(change, sender ?? ''))?.listed)
      throw new Refused('notListed', 403);
    // A game that was sent in time, and whose answer was lost, may be sent again after the close.
    if (await isKnown(change, game, sender)) return false;
    if (contest && contest.closesAt <= now) throw new Refused('contestClosed', 409);
    if (await isCopy(change, game, sender)) throw new Refused('copiedGame', 422);
    // On fixed pieces the host deals nothing, so there a try is a game that is handed in.
    if (contest) await admit(change, contest, identity.device, contest.seed === null);
    if (contest) await endTry(change, contest, identity.device, game, now);
    await beforeStoring();
    const player = await namedPlayer(change, identity);
    if (!contest) await setListed(change, player, true);
    await addGame(change, player, game, only);
    return true;
  });
  const ranking = new Ranking(db, only ?? allTime(game.entry.table));
  const player = await playerOf(db, identity.device);
  const best = player ? (await ranking.around(player, 0)).at(0) : null;
  return { id: game.id, isNew, best: best ?? null, players: await ranking.size() };
}

/** A player may send a game of theirs from a contest to the hall too, where it needs an id of its own. */
async function apartFromContest(db: HallSql, game: ProvedGame, device: string): Promise<ProvedGame> {
  const known = await db.selectFrom('games').select(['player', 'name']).where('id', '=', game.id).executeTakeFirst();
  const isInContest = known && known.name !== null && known.player === (await playerOf(db, device));
  return isInContest ? { ...game, id: hashSecret(game.id).slice(0, 16) } : game;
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
