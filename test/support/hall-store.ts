import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { validate } from '../../src/data/validate.ts';
import { createSetup } from '../../src/modes/setup.ts';
import { HALL_CALLS } from '../../src/net/hall-calls.ts';
import { DEFAULT_OPTIONS } from '../../src/net/options.ts';
import { hashSecret, randomSecret } from '../../src/records/secret.ts';
import { tableOf } from '../../src/records/table.ts';
import { makeReplay, parseReplay } from '../../src/replay/format.ts';
import { playThrough, soloReplay } from '../../src/replay/replay.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { backUp, restore } from '../../src/server/hall/backup.ts';
import { changing, usingHall } from '../../src/server/hall/database.ts';
import { removeEntry } from '../../src/server/hall/moderation.ts';
import { allTime, LARGEST_SPAN, Ranking } from '../../src/server/hall/ranking.ts';
import { HallService } from '../../src/server/hall/service.ts';
import { scratchFolder } from './command.ts';
import { brought, withKeysAfter, withTurns } from './hostile-replays.ts';
import { idleGame, instantGame, shortGame, sprintSetup, tidyGame } from './recorded.ts';

const DAY = 86_400_000;
/** A Wednesday. */
const NOW = Date.UTC(2026, 11, 23, 12);
const SPRINT = { mode: { kind: 'sprint', lines: 20 } };
const TABLE = tableOf(sprintSetup(1, SPRINT));
const someone = (name) => ({ secret: randomSecret(), name });
const identity = ({ secret, name }) => ({ device: hashSecret(secret), name });
const sprint = (seed, pace, changes = {}, style = 0) =>
  makeReplay(tidyGame(sprintSetup(seed, { ...SPRINT, ...changes }), { pace, style }));
const [fast, middling, slow] = [sprint(1, 40), sprint(2, 80), sprint(3, 160)];
const names = (rows) => rows.map(({ place, name }) => `${place} ${name}`);

/** The one set of tests that every database must pass. `newPlace` gives an empty one. */
export function testHallStore(newPlace) {
  let [place, service] = [null, null];
  let [lin, wei] = [null, null];
  beforeEach(async () => {
    place = await newPlace();
    service = new HallService(place);
    [lin, wei] = [someone('Lin'), someone('Wei')];
  });
  afterEach(() => service.close());

  /** The answer or, if there is none, the refusal. */
  async function ask(call, request, now = NOW) {
    const reply = await service.answer(call, Buffer.from(JSON.stringify(request)), now, 'school');
    return reply.refusal ?? validate(HALL_CALLS[call].answer, reply.json);
  }
  const submit = (caller, replay, now, contest) => ask('submit', { ...caller, replay, contest }, now);
  const standings = (period, now, more) =>
    ask('standings', { ranking: { table: TABLE, period }, rows: 10, ...more }, now);
  const ranked = async (period = 'all', now = NOW) => names((await standings(period, now)).rows);
  const sync = (caller, changes, now = NOW) =>
    ask('sync', { ...caller, isListed: null, changed: [], removedAt: 0, syncedAt: 0, deleted: [], ...changes }, now);
  const rename = (caller, name, now) => sync({ ...caller, name }, { changed: ['name'] }, now);
  const consent = (caller, isListed, now, more) => sync(caller, { isListed, changed: ['listed'], ...more }, now);
  const using = (work) => usingHall(place, work);

  describe('the hall', () => {
    test('keeps one best a player, for all time and for the week', async () => {
      await submit(lin, fast, NOW - 3 * DAY);
      await submit(wei, middling);
      expect(await submit(lin, slow)).toMatchObject({
        isNew: true,
        players: 2,
        best: { place: 1, result: fast.result },
      });
      expect([await ranked(), await ranked('week'), await ranked('week', NOW + 5 * DAY)]).toEqual([
        ['1 Lin', '2 Wei'],
        ['1 Wei', '2 Lin'],
        [],
      ]);
    });

    test('gives back the replay of any entry', async () => {
      const { id } = await submit(lin, fast);
      expect([JSON.parse((await ask('replay', { id })).text), await ask('replay', { id: '0'.repeat(16) })]).toEqual([
        fast,
        'noEntry',
      ]);
    });

    test('never ranks a game twice, however it is dressed up', async () => {
      const { id } = await submit(lin, fast);
      const { setup, logs } = fast;
      const copies = [
        fast,
        { ...fast, logs: [[`l${logs[0][0]}`]] },
        { ...fast, setup: { ...setup, seedChosen: true } },
        { ...fast, setup: { ...setup, seats: [{ ...setup.seats[0], name: 'Wei' }] } },
      ];
      for (const copy of copies)
        expect([await submit(lin, copy), await submit(wei, copy)]).toMatchObject([{ id, isNew: false }, 'copiedGame']);
      expect([await ranked(), await ask('me', wei)]).toEqual([['1 Lin'], { page: null }]);
    });

    test('says why it turns a game down', async () => {
      const daily = (date) => sprint(Number(date.replaceAll('-', '')), 40, { mode: { kind: 'daily', date } });
      const games = [
        { ...slow, result: { ...slow.result, time: 5000 } },
        { ...slow, logs: [['what']] },
        sprint(5, 40, { gravity: false }),
        daily('2026-12-30'),
      ];
      const answers = await Promise.all(games.map((game) => submit(lin, game)));
      expect(answers).toEqual(['falseResult', 'badReplay', 'unranked', 'unranked']);
      expect(await ask('submit', { name: 'Lin', replay: fast })).toBe('badRequest');
      expect(await ask('tables', { rows: 1 })).toEqual([]);
      expect((await submit(lin, daily('2026-12-23'))).best.table.day).toBe('2026-12-23');
    });

    test('ranks no near copy of another player’s game, but ranks honest games on the same pieces', async () => {
      await submit(lin, slow);
      const renamed = { rules: { ...BUILT_IN.modern, name: 'mine' } };
      for (const copy of [sprint(3, 159), sprint(3, 40), sprint(3, 40, renamed)])
        expect(await submit(wei, copy)).toBe('copiedGame');
      expect(await submit(lin, sprint(3, 40))).toMatchObject({ isNew: true });
      for (const style of [1, 2, 3])
        expect(await submit(someone('Mei'), sprint(3, 40, {}, style))).toMatchObject({ isNew: true });
    });

    test('ranks only a setup that the menu gives', async () => {
      const [seat] = sprintSetup(1).seats;
      const unfair = [{ handicap: { send: 100, garbage: 4 } }, { bot: 3 }, { team: 1 }].map((more) => ({
        seats: [{ ...seat, ...more }],
      }));
      for (const changes of [...unfair, { firstTo: 2 }, { countdown: 9000 }, { assisted: true }])
        expect(await submit(lin, sprint(1, 40, changes))).toBe('unranked');
      expect(await submit(lin, brought('handicap'))).toBe('unranked');
      const own = { seats: [{ ...seat, name: 'Lin', handling: { ...seat.handling, das: 200 } }], countdown: 0 };
      expect(await submit(lin, sprint(1, 40, own))).toMatchObject({ isNew: true });
    });

    test('ranks no sprint that gives itself garbage to clear', async () => {
      const { setup, logs } = parseReplay(slow);
      const { entries, time } = logs[0][0];
      const log = { entries: entries.toSpliced(-1, 0, { time: entries.at(-2).time, from: 0, rows: 1, seen: 0 }), time };
      const { game } = playThrough({ setup, logs: [[log]] }).rounds[0].players[0];
      const replay = soloReplay(setup, log.entries, game);
      expect([replay.result.ending, await submit(lin, makeReplay(replay))]).toEqual(['finished', 'unranked']);
    });

    test('stores nothing that comes after a game’s end, and refuses a swollen replay', async () => {
      const { id } = await submit(lin, withKeysAfter(fast, '1L1l'.repeat(500_000)));
      expect(JSON.parse((await ask('replay', { id })).text)).toEqual(fast);
      const answers = [await submit(lin, withTurns(2_400_000)), await submit(lin, brought('self-clearing'))];
      expect(answers).toEqual(['badReplay', 'falseResult']);
    });

    test('lists the menus’ tables and those with most players, however many others there are', async () => {
      await submit(lin, fast);
      for (const [style, player] of [lin, wei].entries())
        await submit(player, sprint(9, 40, { seedChosen: true }, style));
      const junk = Array.from({ length: 600 }, (_, at) => ({ ...TABLE, seed: 1000 + at }));
      const rows = junk.map((table) => ({ ranking: allTime(table), played: NOW + 1, data: JSON.stringify(table) }));
      await using(async (db) => {
        await db.insertInto('tables').values(rows).execute();
        await db
          .insertInto('spans')
          .values(rows.map(({ ranking }) => ({ ranking, first_key: '', size: 1 })))
          .execute();
      });
      const first = await ask('tables', { rows: 0 });
      expect([first.length, first[0].table.seed, first[1].table.seed]).toEqual([500, null, 9]);
      const page = await ask('tables', { rows: 0, after: null });
      const all = [...page, ...(await ask('tables', { rows: 0, after: page.at(-1).table }))];
      expect([all.length, new Set(all.map(({ table }) => table.seed)).size]).toEqual([602, 602]);
    });

    test('gives equal results one place, on every page, and a row to each game that scores nothing', async () => {
      const setup = createSetup(BUILT_IN.modern, 5);
      const idle = makeReplay(idleGame(setup));
      const games = [instantGame(setup, 1), instantGame(setup, 2), instantGame(setup, 3)].map(makeReplay);
      for (const [at, game] of [...games, idle, idle].entries())
        await submit(at === 4 ? lin : someone('p'), game, NOW + at);
      const ranking = { table: tableOf(setup), period: 'all' };
      const first = await ask('standings', { ranking, rows: 2, caller: lin });
      const rest = await ask('standings', { ranking, rows: 9, after: first.next });
      expect([...first.rows, ...rest.rows].map(({ place }) => place)).toEqual([1, 1, 1, 4, 4]);
      expect(first.around).toMatchObject([
        { place: 1, position: 3 },
        { place: 4, position: 4 },
        { place: 4, position: 5, name: 'Lin', result: { score: 0 } },
      ]);
    });

    test('serves a Daily’s replay to others only when its day is over', async () => {
      const { id } = await submit(lin, sprint(20261223, 40, { mode: { kind: 'daily', date: '2026-12-23' } }));
      const watch = (secret, now) => ask('replay', { id, secret }, now);
      expect([await watch(wei.secret), await watch(undefined, NOW + DAY / 2 - 1)]).toEqual(
        Array(2).fill('replayWithheld'),
      );
      for (const { text } of [await watch(lin.secret), await watch(wei.secret, NOW + DAY / 2)])
        expect(text).toContain('logs');
    });

    test('ranks games that come at the same moment, and shows a player their neighbours', async () => {
      const callers = Array.from({ length: 16 }, (_, index) => someone(`p${index}`));
      const games = callers.map((_, index) => sprint(index, 40 + 30 * index));
      await Promise.all([...callers, ...callers].map((caller, index) => submit(caller, games[index % 16])));
      const order = callers
        .map(({ name }, at) => ({ name, time: games[at].result.time }))
        .sort((a, b) => a.time - b.time);
      const all = order.map(({ name }, index) => `${index + 1} ${name}`);
      const caller = callers.find(({ name }) => name === order[12].name);
      const { players, rows, around, next } = await standings('all', NOW, { caller });
      const rest = await standings('all', NOW, { after: next });
      expect([players, names([...rows, ...rest.rows]), rest.next]).toEqual([16, all, null]);
      expect(names(around)).toEqual(all.slice(10, 15));
    });

    test('counts places rightly in a ranking of several spans', async () => {
      const count = LARGEST_SPAN + 500;
      const keyOf = (index) => ((index * 7919) % count).toString(16).padStart(4, '0');
      const ids = Array.from({ length: count }, (_, index) => `p${index}`);
      const asked = ids.filter((_, index) => index % 401 === 400);
      const { places, size } = await using((db) =>
        changing(db, async (change) => {
          const ranking = new Ranking(change, 'test');
          for (const [index, id] of ids.entries()) await ranking.set(id, { id, rank_key: keyOf(index) });
          await ranking.set('p0', undefined);
          const places = [];
          for (const id of asked) {
            const data = JSON.stringify({ rankValues: [] });
            await change
              .insertInto('players')
              .values({ id, name: id, mu: 0, sigma: 0, battles: 0, listed: 1 })
              .execute();
            await change.insertInto('games').values({ id, player: id, ranking: '', rank_key: '', data }).execute();
            places.push((await ranking.around(id, 0))[0].position);
          }
          return { places, size: await ranking.size() };
        }),
      );
      expect([places, size]).toEqual([asked.map((id) => Number.parseInt(keyOf(Number(id.slice(1))), 16)), count - 1]);
    });

    test('puts a player’s next best in the place of a removed entry, which stays out', async () => {
      const { id } = await submit(lin, fast);
      await submit(lin, slow);
      await submit(wei, middling);
      await using((db) => removeEntry(db, id));
      await submit(lin, fast);
      expect([await ranked(), await ranked('week'), await ask('replay', { id })]).toEqual([
        ['1 Wei', '2 Lin'],
        ['1 Wei', '2 Lin'],
        'noEntry',
      ]);
    });

    test('comes back whole from a backup, and only into an empty database', async () => {
      await submit(lin, fast);
      await submit(someone('小明'), slow);
      const before = [await ask('tables', { rows: 10 }), await ask('me', lin)];
      const file = join(scratchFolder(), 'backup.db');
      await backUp(place, file);
      await expect(restore(file, place)).rejects.toMatchObject({ code: 'notEmpty' });
      await service.close();
      place = await newPlace();
      await restore(file, place);
      service = new HallService(place);
      expect([await ask('tables', { rows: 10 }), await ask('me', lin)]).toEqual(before);
      expect([await submit(wei, fast), await submit(wei, sprint(1, 39))]).toEqual(['copiedGame', 'copiedGame']);
    });
  });

  describe('a player', () => {
    test('is a secret, so two of one name stay two, with tags, and a rename changes only the label', async () => {
      await submit(lin, fast);
      await submit({ ...wei, name: 'Lin' }, slow);
      await submit({ ...lin, name: 'Sister' }, middling);
      const { rows } = await standings('all');
      expect(rows.map(({ name, tag }) => [name, tag])).toEqual(rows.map(({ player }) => ['Lin', player.slice(0, 4)]));
      await rename(wei, '=1+1\u001b[2J');
      await rename(lin, ' ');
      expect(await ranked()).toEqual(['1 Lin', '2 =1+1\ufffd[2J']);
      expect((await standings('all')).rows.map(({ tag }) => tag)).toEqual([undefined, undefined]);
    });

    test('moves to another device by a code, once, and is one player on both', async () => {
      const phone = someone('');
      await submit(lin, slow);
      const { code } = await ask('carry', lin);
      const claim = (now) => ask('claim', { secret: phone.secret, code: ` ${code.toLowerCase()} ` }, now);
      expect([await claim(NOW + DAY), await claim(NOW), await claim(NOW)]).toMatchObject([
        'wrongCode',
        { name: 'Lin' },
        'wrongCode',
      ]);
      await submit(phone, fast);
      await rename(phone, 'Linda');
      expect((await sync(lin)).player).toMatchObject({ name: 'Linda', isListed: true });
      expect((await ask('me', lin)).page).toMatchObject({ bests: [{ place: 1, result: fast.result }] });
    });

    test('is shown nowhere while not listed, and a yes that has waited does not undo a later no', async () => {
      const { id, best } = await submit(lin, fast);
      await consent(lin, false, NOW + 1000);
      await consent(lin, true, NOW + 2000, { syncedAt: NOW });
      expect([await ranked(), await ask('replay', { id }), await ask('player', { id: best.player })]).toEqual([
        [],
        'noEntry',
        'noPlayer',
      ]);
      expect(await ask('submit', { ...lin, replay: middling, onlyIfListed: true })).toBe('notListed');
      await consent(lin, true, NOW + 3000, { syncedAt: NOW + 2000 });
      expect(await ranked()).toEqual(['1 Lin']);
    });

    test('stays removed for a device that has not heard of it, and can come back with the same games', async () => {
      await submit(lin, fast);
      const { removedAt } = await ask('leave', lin);
      expect((await consent(lin, true, NOW + 1)).player).toEqual({ name: '', isListed: null, removedAt });
      expect([await ask('submit', { ...lin, replay: fast, onlyIfListed: true }), await ranked()]).toEqual([
        'notListed',
        [],
      ]);
      await consent(lin, true, NOW + 2, { removedAt });
      await submit(lin, fast);
      expect(await ranked()).toEqual(['1 Lin']);
      // Its no counts all the same.
      await consent(lin, false, NOW + 3);
      expect(await ranked()).toEqual([]);
    });

    test('deletes only a game of their own, and their other devices hear of it', async () => {
      for (const game of [fast, slow]) await submit(lin, game);
      await submit(wei, middling);
      const deleted = [{ id: 'a'.repeat(12), ranked: { table: TABLE, result: fast.result } }];
      await sync(wei, { deleted });
      expect([await ranked(), (await sync(lin)).deleted]).toEqual([['1 Lin', '2 Wei'], []]);
      await sync(lin, { deleted });
      expect([await ranked(), (await sync(lin)).deleted]).toEqual([['1 Wei', '2 Lin'], ['a'.repeat(12)]]);
    });

    test('is told their change of rating, and is on the ladder only while listed', async () => {
      const [mei, ada] = [someone('Mei'), someone('Ada')];
      const beat = (...players) =>
        service.rate(
          players.map((player, at) => ({ place: at + 1, members: [identity(player)] })),
          NOW,
        );
      const [changes] = await Promise.all([beat(lin, wei), beat(mei, ada)]);
      const { rating } = (await ask('me', lin)).page;
      expect(changes.get(identity(lin).device)).toEqual({ before: 1000, after: rating, battles: 1 });
      expect(await ask('ladder', { rows: 10, secret: lin.secret })).toEqual({ players: 0, rows: [], own: null });

      for (const player of [lin, wei, mei, someone('Never battled')]) await consent(player, true);
      const { players, rows, own } = await ask('ladder', { rows: 2, secret: wei.secret });
      expect([players, names(rows).sort(), own]).toMatchObject([
        3,
        ['1 Lin', '1 Mei'],
        { place: 3, name: 'Wei', battles: 1 },
      ]);
      expect((await ask('ladder', { rows: 1, secret: mei.secret })).own).toMatchObject({ place: 1, rating });

      await consent(lin, false);
      await ask('leave', mei);
      expect(names((await ask('ladder', { rows: 10 })).rows)).toEqual(['1 Wei']);
    });

    test('gains a rating by winning, and has the match on their page', async () => {
      await service.rate(
        [
          { place: 2, members: [identity(wei)] },
          { place: 1, members: [identity(lin)] },
        ],
        NOW,
      );
      const [winner, loser] = [(await ask('me', lin)).page, (await ask('me', wei)).page];
      expect([winner.rating > 1000, loser.rating < 1000, await service.ratingOf(identity(lin))]).toEqual([
        true,
        true,
        winner.rating,
      ]);
      expect(winner.matches).toMatchObject([{ date: NOW, place: 1, ratingChange: winner.rating - 1000 }]);
      const opponents = async () => names((await ask('player', { id: loser.id })).matches[0].players);
      await consent(wei, true);
      expect([await opponents(), await ask('player', { id: winner.id })]).toEqual([['2 Wei'], 'noPlayer']);
      await consent(lin, true);
      expect(await opponents()).toEqual(['1 Lin', '2 Wei']);
    });
  });

  describe('a contest', () => {
    const TERMS = { title: ' 三班 ', rules: BUILT_IN.modern, mode: 'sprint-20', seed: 7, closesAt: NOW + DAY };
    const entry = (pace) => sprint(7, pace, { seedChosen: true });
    /** Late enough for any of these games to have been played. */
    const LATER = NOW + 600_000;
    const rowsOf = async (id) => (await ask('standings', { ranking: { contest: id }, rows: 10 })).rows;

    test('ranks only its own game, apart from the hall, until it closes', async () => {
      const { id, ...made } = await ask('newContest', { ...lin, ...TERMS });
      expect(made).toMatchObject({ title: '三班', closesIn: DAY, isYours: true });
      const otherRules = makeReplay(tidyGame(createSetup({ ...BUILT_IN.modern, previews: 1 }, 7, SPRINT)));
      expect([await submit(wei, fast, NOW, id), await submit(wei, otherRules, NOW, id)]).toEqual([
        'otherGame',
        'otherGame',
      ]);
      await submit(wei, entry(90), LATER, id);
      expect(await submit(lin, entry(40), NOW + DAY, id)).toBe('contestClosed');
      expect(await submit(wei, entry(90), NOW + DAY, id)).toMatchObject({ isNew: false, best: { place: 1 } });
      expect([names(await rowsOf(id)), await ask('tables', { rows: 0 })]).toEqual([['1 Wei'], []]);
      expect(await ask('myContests', { secret: wei.secret })).toMatchObject([{ id, isYours: false }]);
    });

    test('takes only the start that everyone has, and a game no longer than it has been open', async () => {
      const { id } = await ask('newContest', { ...lin, ...TERMS, mode: 'marathon' });
      const fair = makeReplay(shortGame(7, { seedChosen: true }));
      expect(await submit(wei, brought('level-10'), LATER, id)).toBe('otherGame');
      expect([await submit(wei, fair, NOW, id), await submit(wei, fair, LATER, id)]).toMatchObject([
        'tooSoon',
        { isNew: true },
      ]);
    });

    test('with fresh pieces takes one game for each try that it dealt, if the time fits', async () => {
      const { id } = await ask('newContest', { ...lin, ...TERMS, mode: 'marathon', seed: null });
      const deal = async (now) => (await ask('startTry', { id, secret: wei.secret }, now)).seed;
      const [seed, other] = [await deal(LATER), await deal(LATER)];
      const play = (changes, time = 60_000) =>
        makeReplay(instantGame(createSetup(BUILT_IN.modern, seed, changes), time));
      const end = LATER + 60_000;
      expect(seed).not.toBe(other);
      expect([
        await submit(wei, play({ seedChosen: true }), end, id),
        await submit(wei, play({ seed: 1 }), end, id),
        await submit(lin, play(), end, id),
        await submit(wei, play(), end - 5000, id),
        await submit(wei, play(), end, id),
        await submit(wei, play(), end, id),
        await submit(wei, play({}, 50_000), end, id),
      ]).toMatchObject(['otherGame', 'notDealt', 'notDealt', 'tooSoon', { isNew: true }, { isNew: false }, 'notDealt']);
      expect(await ask('startTry', { id, secret: wei.secret }, NOW + DAY)).toBe('contestClosed');
    });

    test('on fixed pieces serves a replay only to its player and the maker, until it closes', async () => {
      const contest = await ask('newContest', { ...lin, ...TERMS });
      const { id } = await submit(wei, entry(40), LATER, contest.id);
      const asked = [[lin.secret], [wei.secret], [randomSecret()], [undefined], [undefined, NOW + DAY]];
      const answers = await Promise.all(asked.map(([secret, now]) => ask('replay', { id, secret }, now)));
      expect(answers.map((answer) => answer === 'replayWithheld')).toEqual([false, false, true, true, false]);
    });

    test('is closed or tidied by its maker alone', async () => {
      const { id } = await ask('newContest', { ...lin, ...TERMS });
      for (const pace of [40, 90]) await submit(wei, entry(pace), LATER, id);
      const [{ player }] = await rowsOf(id);
      const act = async ({ secret }) => [
        await ask('removeFromContest', { secret, id, player }),
        await ask('closeContest', { secret, id }),
      ];
      expect([await act(wei), (await rowsOf(id)).length]).toEqual([['notYours', 'notYours'], 1]);
      expect([await act(lin), await rowsOf(id)]).toMatchObject([[{}, { closesIn: 0 }], []]);
    });

    test('keeps the names and places that it closed with, and its maker keeps it after being removed', async () => {
      const { id } = await ask('newContest', { ...lin, ...TERMS });
      const mei = someone('Mei');
      await submit(wei, entry(40), LATER, id);
      await submit(mei, sprint(7, 90, { seedChosen: true }, 2), LATER, id);
      await rename(mei, '梅', LATER);
      await ask('closeContest', { secret: lin.secret, id }, LATER);
      await rename(mei, 'Wei', LATER + 1);
      expect((await ask('me', wei, LATER + 1)).page.holdings).toMatchObject({ openContests: 0, closedContests: 1 });
      for (const caller of [wei, lin]) await ask('leave', caller, LATER + 2);
      expect(await rowsOf(id)).toMatchObject([
        { place: 1, name: '', isRemoved: true },
        { place: 2, name: '梅' },
      ]);
      expect(await ask('myContests', { secret: lin.secret }, LATER + 3)).toMatchObject([{ id, isYours: true }]);
    });

    test('lets a player who was removed send the hall the game that a closed contest still counts', async () => {
      const { id } = await ask('newContest', { ...lin, ...TERMS });
      await submit(wei, entry(40), LATER, id);
      await ask('leave', wei, NOW + DAY);
      expect(await submit(wei, entry(40), NOW + DAY)).toMatchObject({ isNew: true, best: { name: 'Wei' } });
      expect(await rowsOf(id)).toMatchObject([{ place: 1, name: '', isRemoved: true }]);
    });

    test('on fixed pieces withholds the hall’s copy of a game too', async () => {
      const contest = await ask('newContest', { ...lin, ...TERMS });
      await submit(wei, entry(40), LATER, contest.id);
      const { id } = await submit(wei, entry(40), LATER);
      const asked = [[lin.secret], [wei.secret], [randomSecret()], [undefined, NOW + DAY]];
      const answers = await Promise.all(asked.map(([secret, now]) => ask('replay', { id, secret }, now)));
      expect(answers.map((answer) => 'text' in Object(answer) || answer)).toEqual([true, true, 'replayWithheld', true]);
    });

    async function classContest(terms) {
      const { id: forClass } = await ask('newClass', { ...lin, title: '三班' });
      const addPupil = (number) => ask('addPupils', { ...lin, id: forClass, pupils: [{ number, name: 'Wei' }] });
      await addPupil('1');
      const [{ code }] = (await ask('class', { ...lin, id: forClass })).pupils;
      await ask('claim', { secret: wei.secret, code });
      return { code, addPupil, ...(await ask('newContest', { ...lin, ...TERMS, forClass, ...terms })) };
    }

    test('takes a try that a pupil began before signing out and in again', async () => {
      const { id, code } = await classContest({ mode: 'marathon', seed: null, tries: 1 });
      const { seed } = await ask('startTry', { id, secret: wei.secret });
      await ask('signOut', wei);
      const again = someone('Wei');
      await ask('claim', { secret: again.secret, code });
      const game = makeReplay(instantGame(createSetup(BUILT_IN.modern, seed), 60_000));
      expect(await submit(again, game, LATER, id)).toMatchObject({ isNew: true });
    });

    test('has news for its followers when a try is used, or its class gains a pupil', async () => {
      const { id, addPupil } = await classContest({ seed: null, tries: 2 });
      const digests = new Set();
      for (const change of [() => {}, () => ask('startTry', { id, secret: wei.secret }), () => addPupil('2')]) {
        await change();
        digests.add(await service.contestDigest(id, NOW));
      }
      expect(digests.size).toBe(3);
    });

    test('for a class counts a pupil’s tries, and a pupil who is removed leaves it and their tournament', async () => {
      const { id: forClass } = await ask('newClass', { ...lin, title: '三班' });
      const ofClass = { ...lin, id: forClass };
      await ask('addPupils', { ...ofClass, pupils: [{ number: '007012', name: '王小明' }] });
      const [{ code, player }] = (await ask('class', ofClass)).pupils;
      await ask('claim', { ...wei, code: `${code}\0` });
      const { id } = await ask('newContest', { ...lin, ...TERMS, seed: null, forClass, tries: 2 });
      for (const _ of [1, 2]) await ask('startTry', { ...wei, id });
      expect(await ask('startTry', { ...wei, id })).toBe('noTriesLeft');
      const cup = await ask('newTournament', {
        ...lin,
        title: '',
        format: 'swiss',
        swissRounds: null,
        options: DEFAULT_OPTIONS,
      });
      for (const caller of [wei, lin]) await ask('enterTournament', { ...caller, ...cup });
      await ask('startTournament', { ...lin, ...cup });
      await ask('removePupil', { ...ofClass, player });
      expect([await ask('startTry', { ...wei, id }), await ask('tournament', { ...lin, ...cup })]).toMatchObject([
        'notInClass',
        { view: { status: 'finished', entrants: [{ name: 'Lin' }, { name: '' }] } },
      ]);
    });

    test('needs rules that can be played, and a closing time to come', async () => {
      const faults = [{ closesAt: NOW }, { closesAt: NOW + 400 * DAY }, { rules: { ...BUILT_IN.nes, previews: 99 } }];
      const answers = await Promise.all(faults.map((fault) => ask('newContest', { ...lin, ...TERMS, ...fault })));
      expect(answers).toEqual(['badClosingTime', 'badClosingTime', 'badRequest']);
    });
  });
}
