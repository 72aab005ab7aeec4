import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { termSheet } from '../../src/web/features/teaching/term-sheet.ts';
import { Device } from '../support/device.ts';
import { startHost } from '../support/host.ts';

let host = null;
beforeAll(async () => {
  host = await startHost();
});
afterAll(() => host.stop());

const computer = () => new Device(host.url).open();
const ask = (tab, call, request) => tab.host.ask(call, { ...tab.host.register(), ...request });
const PUPILS = ['007012', '007013', '007014'].map((number) => ({ number, name: 'Li Wei' }));

async function classWithContest(terms = {}) {
  const teacher = await computer();
  teacher.players.rename('Ms Li');
  const { id } = await ask(teacher, 'newClass', { title: '三班' });
  await ask(teacher, 'addPupils', { id, pupils: PUPILS });
  const game = { title: 'Week 1', rules: BUILT_IN.modern, mode: 'marathon', seed: 1, closesAt: Date.now() + 60_000 };
  const { id: contest } = await ask(teacher, 'newContest', { ...game, forClass: id, ...terms });
  const play = (tab, mark) => tab.play({ mark, purpose: { kind: 'contest', contest } });
  return { teacher, contest, play, ...(await ask(teacher, 'class', { id })) };
}

async function signedIn({ code }) {
  const tab = await computer();
  await tab.listing.claim(` ${code.toLowerCase()} `);
  return tab;
}

test('pupils take turns at one computer, and the term sheet has each result, even for a teacher whose computer was wiped', async () => {
  const { id, code, pupils, play, contest } = await classWithContest();
  const tab = await signedIn(pupils[0]);
  const first = await play(tab, 1);
  const { secret } = tab.host.caller();
  await tab.listing.claim(pupils[2].code);
  const third = await play(tab, 2);
  await tab.listing.signOut(pupils[2].player);
  for (const { player } of pupils) tab.players.switchTo(player);
  expect([tab.players.current.peek().name, await tab.host.ask('myContests', { secret })]).toEqual(['', []]);

  const teacher = await signedIn({ code });
  expect(termSheet(await ask(teacher, 'class', { id }), 'en')).toEqual([
    ['Number', 'Name', 'Week 1'],
    ['007012', 'Li Wei', first.result.score],
    ['007013', 'Li Wei', ''],
    ['007014', 'Li Wei', third.result.score],
  ]);
  expect((await ask(teacher, 'contest', { id: contest })).absent).toEqual([PUPILS[1]]);
});

test('nobody but its teacher sees a class, and nobody but its pupils plays its contest', async () => {
  const { id, pupils, play, contest } = await classWithContest();
  const [pupil, stranger] = [await signedIn(pupils[0]), await computer()];
  for (const call of ['class', 'newSlip', 'removePupil'])
    await expect(ask(pupil, call, { id, player: pupils[1].player })).rejects.toMatchObject({ code: 'noClass' });
  await play(stranger, 3);
  expect(stranger.problems).toEqual([expect.stringContaining('for one class')]);
  expect(await ask(pupil, 'myContests')).toMatchObject([{ id: contest }]);
  expect(await ask(pupil, 'contest', { id: contest })).not.toHaveProperty('absent');
  await expect(pupil.listing.leave()).rejects.toMatchObject({ code: 'askTeacher' });
});

test('a pupil keeps the name on the list, cannot sign out over a waiting game, and is signed out by a new slip', async () => {
  const { id, teacher, pupils, play } = await classWithContest();
  const [{ player }] = pupils;
  const tab = await signedIn(pupils[0]);
  await ask(tab, 'sync', { name: 'Rude', changed: ['name'], isListed: null, removedAt: 0, syncedAt: 0, deleted: [] });
  tab.device.isOnline = false;
  await play(tab, 4);
  await expect(tab.listing.signOut(player)).rejects.toMatchObject({ code: 'gamesWaiting' });
  tab.device.isOnline = true;
  await tab.device.settle();
  await ask(teacher, 'newSlip', { id, player });
  await expect(signedIn(pupils[0])).rejects.toMatchObject({ code: 'wrongCode' });
  expect(await ask(tab, 'myContests')).toEqual([]);
  expect(termSheet(await ask(teacher, 'class', { id }), 'en')[1]).toEqual(['007012', 'Li Wei', expect.any(Number)]);
});

test('tries are counted for the pupil, on whichever computer', async () => {
  const { pupils, contest: id } = await classWithContest({ seed: null, tries: 2 });
  for (const _ of [1, 2]) await ask(await signedIn(pupils[0]), 'startTry', { id });
  await expect(ask(await signedIn(pupils[0]), 'startTry', { id })).rejects.toMatchObject({ code: 'noTriesLeft' });
  expect(await ask(await signedIn(pupils[1]), 'contest', { id })).toMatchObject({ triesLeft: 2 });
});

test('a contest that is opened again takes games, but none from a player who was removed or has no try left', async () => {
  const { teacher, pupils, play, contest: id } = await classWithContest({ tries: 1 });
  const tabs = await Promise.all(pupils.map(signedIn));
  await play(tabs[0], 5);
  await ask(teacher, 'removeFromContest', { id, player: pupils[1].player });
  await ask(teacher, 'closeContest', { id });
  await expect(ask(tabs[0], 'moveClosing', { id, closesAt: Date.now() + 60_000 })).rejects.toMatchObject({
    code: 'notYours',
  });
  await ask(teacher, 'moveClosing', { id, closesAt: Date.now() + 60_000 });
  for (const [at, tab] of tabs.entries()) await play(tab, 6 + at);
  expect(tabs.map(({ problems }) => problems)).toEqual([
    [expect.stringContaining('all your tries')],
    [expect.stringContaining('removed you')],
    [],
  ]);
});

test('a teacher’s new code shuts out whoever signed in with the old one', async () => {
  const { id, code, teacher } = await classWithContest();
  const onlooker = await signedIn({ code });
  await ask(teacher, 'newTeacherCode', { id });
  await expect(ask(onlooker, 'class', { id })).rejects.toMatchObject({ code: 'noClass' });
  await expect(signedIn({ code })).rejects.toMatchObject({ code: 'wrongCode' });
  expect(await ask(await signedIn(await ask(teacher, 'class', { id })), 'myClasses')).toMatchObject([{ id }]);
});
