import { rating } from 'openskill';
import { CLASS_LIMITS } from '../../net/class-calls.ts';
import { randomCode, tidyCode } from '../../net/code.ts';
import { HALL_LIMITS, type HallAnswer, type HallRequest } from '../../net/hall-calls.ts';
import { cleanLine, cleanName } from '../../records/name.ts';
import { hashSecret } from '../../records/secret.ts';
import { Refused } from '../refused.ts';
import { randomId } from './database.ts';
import { identityOf, namedPlayer, playerOf, renamePlayer } from './players.ts';
import { ofContest } from './ranking.ts';
import { removePlayer } from './remove-player.ts';
import type { HallSql, HallTables } from './schema.ts';

// A pupil is a player of the host whom a teacher has made. They have a code, and a secret only while they are signed in.

type OfClass = HallRequest<'class'>;

/** A teacher's code opens more, and so is longer. */
const newCode = (groups: number): string => Array.from({ length: groups }, randomCode).join('');
const printed = (code: string): string => code.replace(/.{5}(?!$)/g, '$&-');

export async function addClass(change: HallSql, request: HallRequest<'newClass'>): Promise<HallAnswer<'newClass'>> {
  const teacher = await namedPlayer(change, identityOf(request));
  const others = await change.selectFrom('classes').select('code').where('teacher', '=', teacher).execute();
  if (others.length >= CLASS_LIMITS.classesATeacher) throw new Refused('classFull', 422);
  const [id, title] = [randomId(), cleanLine(request.title, HALL_LIMITS.titleLength)];
  await change
    .insertInto('classes')
    .values({ id, teacher, title, code: others.at(0)?.code ?? newCode(3) })
    .execute();
  return { id };
}

export async function classesOf(db: HallSql, secret: string): Promise<HallAnswer<'myClasses'>> {
  const teacher = (await playerOf(db, hashSecret(secret))) ?? '';
  return db.selectFrom('classes').select(['id', 'title']).where('teacher', '=', teacher).orderBy('title').execute();
}

/** To anyone but its teacher, there is no such class. */
export async function ownClass(db: HallSql, { id, secret }: OfClass): Promise<HallTables['classes']> {
  const teacher = (await playerOf(db, hashSecret(secret))) ?? '';
  const found = await db
    .selectFrom('classes')
    .selectAll()
    .where((is) => is.and({ id, teacher }))
    .executeTakeFirst();
  if (!found) throw new Refused('noClass', 404);
  return found;
}

export function pupilsOf(db: HallSql, id: string): Promise<HallAnswer<'class'>['pupils']> {
  return db
    .selectFrom('pupils')
    .innerJoin('players', 'players.id', 'pupils.player')
    .select(['player', 'number', 'name', 'code'])
    .where('class', '=', id)
    .orderBy('position')
    .execute();
}

/** The id of the class that a player is a pupil in, if any. */
export async function classOf(db: HallSql, player: string | null): Promise<string | undefined> {
  return (
    await db
      .selectFrom('pupils')
      .select('class')
      .where('player', '=', player ?? '')
      .executeTakeFirst()
  )?.class;
}

export async function readClass(db: HallSql, request: OfClass): Promise<HallAnswer<'class'>> {
  const { id, title, code } = await ownClass(db, request);
  const contests: HallAnswer<'class'>['contests'] = [];
  for (const contest of await db
    .selectFrom('contests')
    .selectAll()
    .where('class', '=', id)
    .orderBy('closes')
    .execute()) {
    const rows = await db
      .selectFrom('bests')
      .innerJoin('games', 'games.id', 'bests.game')
      .select(['bests.player', 'data'])
      .where('bests.ranking', '=', ofContest(contest.id))
      .execute();
    const bests = rows.map(({ player, data }) => {
      const { table, result } = JSON.parse(data);
      return { player, table, result };
    });
    contests.push({ id: contest.id, title: JSON.parse(contest.data).title, closesAt: contest.closes, bests });
  }
  const pupils = (await pupilsOf(db, id)).map((pupil) => ({ ...pupil, code: printed(pupil.code) }));
  return { id, title, code: printed(code), pupils, contests };
}

export async function addPupils(change: HallSql, request: HallRequest<'addPupils'>, now: number): Promise<void> {
  const { id } = await ownClass(change, request);
  const present = await change
    .selectFrom('pupils')
    .select(['player', 'number', 'position'])
    .where('class', '=', id)
    .execute();
  for (const listed of request.pupils) {
    const [number, name] = [cleanLine(listed.number, CLASS_LIMITS.numberLength), cleanName(listed.name)];
    if (name === '') throw new Refused('badRequest', 400);
    const known = number !== '' && present.find((pupil) => pupil.number === number);
    if (known) {
      await renamePlayer(change, known.player, name, now);
      continue;
    }
    if (present.length >= CLASS_LIMITS.pupils) throw new Refused('classFull', 422);
    const pupil = { player: randomId(), number, position: 1 + Math.max(0, ...present.map(({ position }) => position)) };
    await change
      .insertInto('players')
      .values({ id: pupil.player, name, ...rating(), battles: 0, removed: 0, refused: 0 })
      .execute();
    await change
      .insertInto('pupils')
      .values({ ...pupil, class: id, code: newCode(2) })
      .execute();
    present.push(pupil);
  }
}

async function checkPupil(db: HallSql, request: HallRequest<'removePupil'>): Promise<void> {
  if ((await classOf(db, request.player)) !== (await ownClass(db, request)).id) throw new Refused('noPlayer', 404);
}

export async function removePupil(change: HallSql, request: HallRequest<'removePupil'>, now: number): Promise<void> {
  await checkPupil(change, request);
  await removePlayer(change, request.player, now);
}

export async function renewSlip(change: HallSql, request: HallRequest<'newSlip'>): Promise<void> {
  await checkPupil(change, request);
  await change
    .updateTable('pupils')
    .set({ code: newCode(2) })
    .where('player', '=', request.player)
    .execute();
  for (const table of ['secrets', 'codes'] as const)
    await change.deleteFrom(table).where('player', '=', request.player).execute();
}

/** For a code that someone else has seen. It signs the teacher out everywhere but where they ask. */
export async function renewTeacherCode(change: HallSql, request: OfClass): Promise<void> {
  const { teacher } = await ownClass(change, request);
  await change
    .updateTable('classes')
    .set({ code: newCode(3) })
    .where('teacher', '=', teacher)
    .execute();
  await change.deleteFrom('codes').where('player', '=', teacher).execute();
  // The secret that their id follows from is their own, and no sign-in.
  await change
    .deleteFrom('secrets')
    .where('player', '=', teacher)
    .where('device', '!=', hashSecret(request.secret))
    .where('device', 'not like', `${teacher}%`)
    .execute();
}

/** Makes a new secret mean the pupil or teacher whose code this is. It is `null` if the code is on no slip. */
export async function signIn(
  change: HallSql,
  { secret, code: typed }: HallRequest<'claim'>,
): Promise<HallAnswer<'claim'> | null> {
  const [code, device] = [tidyCode(typed).replace(/\W/g, ''), hashSecret(secret)];
  const pupil = await change.selectFrom('pupils').select('player').where('code', '=', code).executeTakeFirst();
  const taught = await change.selectFrom('classes').select('teacher').where('code', '=', code).executeTakeFirst();
  const id = pupil?.player ?? taught?.teacher;
  if (!id) return null;
  if (await playerOf(change, device)) throw new Refused('badRequest', 400);
  await change.insertInto('secrets').values({ device, player: id }).execute();
  const { name } = await change.selectFrom('players').select('name').where('id', '=', id).executeTakeFirstOrThrow();
  return { id, name, slip: pupil ? 'pupil' : 'teacher' };
}

/** The secret that a player's id follows from is their own, and no sign-in. */
export async function signOut(change: HallSql, secret: string): Promise<void> {
  const device = hashSecret(secret);
  await change.deleteFrom('secrets').where('device', '=', device).where('player', '!=', device.slice(0, 16)).execute();
}
