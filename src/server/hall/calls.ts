import type { HallAnswer, HallCall, HallRequest } from '../../net/hall-calls.ts';
import { hashSecret } from '../../records/secret.ts';
import { Refused } from '../refused.ts';
import {
  addClass,
  addPupils,
  classesOf,
  classOf,
  ownClass,
  readClass,
  removePupil,
  renewSlip,
  renewTeacherCode,
  signIn,
  signOut,
} from './classes.ts';
import { addContest, closeContest, contestsOf, loadContest, moveClosing, readContest } from './contests.ts';
import { changing } from './database.ts';
import { exclude } from './entrants.ts';
import { blankContestRow, forgetGames, removeGames } from './games.ts';
import { ladder } from './ladder.ts';
import { playerPage } from './player-page.ts';
import { claimCode, findOrAddPlayer, identityOf, makeCode, playerOf } from './players.ts';
import { allTime, ofContest, ofWeek, Ranking } from './ranking.ts';
import { removePlayer } from './remove-player.ts';
import { replayOf } from './replays.ts';
import type { HallSql } from './schema.ts';
import { sync } from './sync.ts';
import { listTables } from './tables.ts';
import { viewTournament } from './tournament-view.ts';
import {
  addTournament,
  enterTournament,
  setResult,
  startTournament,
  tournamentsOf,
  withdrawEntrant,
} from './tournaments.ts';
import { startTry } from './tries.ts';

const NEIGHBOURS = 2;

/** `now` is when the request arrived. */
type Answers = {
  readonly [Call in Exclude<HallCall, 'submit'>]: (
    db: HallSql,
    request: HallRequest<Call>,
    now: number,
  ) => Promise<HallAnswer<Call>>;
};

async function checkMaker(db: HallSql, { id, secret }: HallRequest<'closeContest'>, now: number): Promise<void> {
  if (!(await readContest(db, id, hashSecret(secret), now)).isYours) throw new Refused('notYours', 403);
}

/** How the hall answers each call of `net/hall-calls.ts`, but for `submit`, which has a file of its own. */
export const ANSWERS: Answers = {
  tables: listTables,

  async standings(db, { ranking: wanted, rows, after, caller }, now) {
    const isWeekly = 'period' in wanted && wanted.period === 'week' && wanted.table.day === null;
    const key =
      'contest' in wanted ? ofContest(wanted.contest) : isWeekly ? ofWeek(wanted.table, now) : allTime(wanted.table);
    const ranking = new Ranking(db, key);
    const you = caller ? await playerOf(db, hashSecret(caller.secret)) : null;
    const around = you ? await ranking.around(you, NEIGHBOURS) : [];
    return { players: await ranking.size(), ...(await ranking.page(rows, after)), you, around };
  },

  replay: (db, { id, secret }, now) => replayOf(db, id, secret ? hashSecret(secret) : null, now),
  ladder,

  player: (db, { id }, now) => playerPage(db, id, false, now),

  async me(db, caller, now) {
    const id = await playerOf(db, hashSecret(caller.secret));
    return { page: id ? await playerPage(db, id, true, now) : null };
  },

  sync,
  async leave(db, caller, now) {
    await changing(db, async (change) => {
      // A player whom the host does not know yet may have consent on its way from another device.
      const player = await findOrAddPlayer(change, identityOf(caller));
      // Anyone at a computer where a pupil is still signed in could otherwise erase their term.
      if (await classOf(change, player)) throw new Refused('askTeacher', 403);
      await forgetGames(change, { player });
      await removePlayer(change, player, now);
    });
    return { removedAt: now };
  },

  carry: (db, caller, now) => changing(db, (change) => makeCode(change, identityOf(caller), now)),

  claim: (db, request, now) =>
    changing(
      db,
      async (change) =>
        (await signIn(change, request)) ?? claimCode(change, hashSecret(request.secret), request.code, now),
    ),

  newContest: (db, request, now) =>
    changing(db, async (change) => {
      const identity = identityOf(request);
      if (request.forClass) await ownClass(change, { id: request.forClass, secret: request.secret });
      const id = await addContest(change, await findOrAddPlayer(change, identity), request, now);
      return readContest(change, id, identity.device, now);
    }),

  contest: (db, { id, secret }, now) => readContest(db, id, secret ? hashSecret(secret) : null, now),
  myContests: (db, { secret }, now) => contestsOf(db, hashSecret(secret), now),

  startTry: async (db, { id, secret }, now) => ({
    seed: await changing(db, async (change) =>
      startTry(change, await loadContest(change, id), hashSecret(secret), now),
    ),
  }),

  closeContest: (db, request, now) =>
    changing(db, async (change) => {
      await checkMaker(change, request, now);
      await closeContest(change, request.id, now);
      return readContest(change, request.id, hashSecret(request.secret), now);
    }),

  moveClosing: (db, request, now) =>
    changing(db, async (change) => {
      await checkMaker(change, request, now);
      await moveClosing(change, request.id, request.closesAt, now);
      return readContest(change, request.id, hashSecret(request.secret), now);
    }),
  removeFromContest: (db, request, now) =>
    changing(db, async (change) => {
      await checkMaker(change, request, now);
      const [{ player }, ranking] = [request, ofContest(request.id)];
      await exclude(change, request.id, player);
      if ((await loadContest(change, request.id)).closesAt > now) await removeGames(change, { player, ranking });
      else await blankContestRow(change, player, ranking);
      return {};
    }),

  newClass: (db, request) => changing(db, (change) => addClass(change, request)),
  myClasses: (db, { secret }) => classesOf(db, secret),
  class: readClass,
  addPupils: asChange(addPupils),
  removePupil: asChange(removePupil),
  newSlip: asChange(renewSlip),
  newTeacherCode: asChange(renewTeacherCode),
  signOut: asChange((change, { secret }) => signOut(change, secret)),

  newTournament: (db, request, now) => changing(db, (change) => addTournament(change, request, now)),
  myTournaments: (db, { secret }) => tournamentsOf(db, secret),
  tournament: viewTournament,
  enterTournament: asChange(enterTournament),
  withdrawEntrant: asChange(withdrawEntrant),
  startTournament: asChange(startTournament),
  setResult: asChange(setResult),
};

/** The answer to a call that makes one change, and has nothing to say. */
function asChange<Request>(
  work: (change: HallSql, request: Request, now: number) => Promise<void>,
): (db: HallSql, request: Request, now: number) => Promise<Record<string, never>> {
  return (db, request, now) => changing(db, (change) => work(change, request, now)).then(() => ({}));
}
