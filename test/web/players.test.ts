import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isFinal } from '../../src/match/result.ts';
import { askHall } from '../../src/net/hall-calls.ts';
import { recordOfPlayed } from '../../src/net/played.ts';
import { withTags } from '../../src/records/name.ts';
import { personalBest } from '../../src/records/store.ts';
import { Device } from '../support/device.ts';
import { joinRoom, startHost, topOut, until } from '../support/host.ts';

const sample = (name) => readFileSync(`test/samples/${name}`, 'utf8');
const namesIn = async (tab) => (await tab.records.last('date', null, 99)).reverse().map(({ name }) => name);
const idOf = (tab) => tab.players.current.peek().id;

async function named(name, device = new Device()) {
  const tab = await device.open();
  tab.players.rename(name);
  return tab;
}

describe('on one device', () => {
  test('a visit that plays nothing stores nothing', async () => {
    expect([...(await new Device().open()).device.local.keys()]).toEqual([]);
  });

  test('a rating is forgotten once the host no longer knows its player', async () => {
    const tab = await new Device().open();
    const known = () => JSON.parse(tab.device.local.get('fangkuai-ratings') ?? 'null')?.players;
    tab.matches.noteRating(idOf(tab), null);
    expect(known()).toBeUndefined();
    tab.matches.noteRating(idOf(tab), { rating: 1100, battles: 1 });
    expect(known()).toMatchObject({ [idOf(tab)]: { rating: 1100, battles: 1 } });
    tab.matches.noteRating(idOf(tab), null);
    expect(known()).toEqual({});
  });

  test('a game stays with whoever started it, through a change of player, a reload and a rename', async () => {
    let tab = await named('Mei');
    const mei = idOf(tab);
    await tab.start();
    tab.players.add('Tom');
    tab = await tab.reload();
    expect(tab.game).toBeNull();
    tab.players.rename('梅', mei);
    tab.autosave.continue(await tab.autosave.take((await tab.autosave.unfinished())[0].id));
    expect([await tab.finish(), idOf(tab)]).toMatchObject([{ player: mei, name: '梅' }, mei]);
  });

  test('a crash that loses the new list of players leaves the player their games', async () => {
    const tab = await new Device().open();
    const { player } = await tab.play();
    await tab.start({ mark: 2 });
    tab.device.local.clear();
    const after = await tab.reload();
    expect([await after.finish(), after.players.all.peek().length, idOf(after)]).toMatchObject([{ player }, 1, player]);
  });

  test('two players of one name keep their own bests and keys, and a blank name changes nothing', async () => {
    const tab = await named('Li Wei');
    tab.settings.change({ handling: { ...tab.settings.peek().handling, das: 77 } });
    const first = await tab.play();
    tab.players.add('Li Wei');
    tab.players.rename(' ');
    expect([
      await personalBest(tab.records, first.table, tab.players.ownerOf()),
      tab.settings.peek().handling.das === 77,
    ]).toEqual([null, false]);
    await tab.play({ mark: 2 });
    expect(new Set(withTags(await tab.records.all()).map(({ name, tag }) => `${name} ${tag}`)).size).toBe(2);
    expect(await tab.records.ofPlayer(first.player)).toEqual([first]);
    tab.players.switchTo(first.player);
    expect(tab.settings.peek().handling.das).toBe(77);
  });

  test('a game that a second tab takes with no lock is recorded once, and the first tab says where it went', async () => {
    const first = await new Device(null, { hasLocks: false }).open();
    await first.start();
    const second = await first.device.open();
    const finished = await second.finish();
    expect(await first.autosave.unfinished()).toEqual([]);
    expect([finished, await first.finish()]).toEqual([expect.objectContaining({ name: '' }), null]);
    expect([await first.records.count(), await first.savedGames.list(), first.problems]).toEqual([
      1,
      [],
      ['That game has been continued in another tab.'],
    ]);
  });

  test('each name of the release becomes a player, with its consent and its waiting rename', async () => {
    const device = new Device();
    for (const key of ['consent', 'identity', 'outbox']) device.local.set(`fangkuai-${key}`, sample(`${key}-v1.json`));
    await device.restore(JSON.parse(sample('database-v1.json')));
    const tab = await device.open();
    const games = JSON.parse(sample('database-v1.json')).stores.games.rows.map(([, game]) => game);
    const entries = await tab.records.all();
    expect(entries.map(({ id, player }) => [id, tab.players.find(player).name])).toEqual(
      games.map(({ id, name }) => [id, name]),
    );
    expect(tab.players.all.peek()).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ name: '梅', isListed: true, changed: ['name'] }),
        expect.objectContaining({ name: 'Lin', isListed: false }),
      ]),
    );
    expect((await (await tab.reload()).records.all()).map(({ player }) => player)).toEqual(
      entries.map(({ player }) => player),
    );
  });

  test('a database of version 2 opens whole', async () => {
    const device = new Device();
    device.local.set('fangkuai-players', sample('players-v1.json'));
    await device.restore(JSON.parse(sample('database-v2.json')));
    const tab = await device.open();
    expect([await namesIn(tab), (await tab.autosave.unfinished()).length, tab.problems]).toEqual([
      ['梅', 'Tom'],
      1,
      [],
    ]);
  });
});

describe('with a host', () => {
  let host = null;
  beforeAll(async () => {
    host = await startHost();
  });
  afterAll(() => host.stop());
  const listed = async ({ table }) =>
    (await askHall(host.url, 'standings', { ranking: { table, period: 'all' }, rows: 9 })).rows.map(({ name }) => name);

  /** A listed player with one game, on two devices. */
  async function onTwoDevices(seed) {
    const [laptop, phone] = [await named('Mei', new Device(host.url)), await new Device(host.url).open()];
    laptop.listing.setConsent(idOf(laptop), true);
    const entry = await laptop.play({ seed });
    await phone.import(await laptop.export());
    return { laptop, phone, entry };
  }

  test('an export restores its player whole, and holds no secret of anyone else', async () => {
    const old = await named('Tom', new Device(host.url));
    const toms = old.players.current.peek().secret;
    old.players.add('Mei');
    const terms = {
      title: '',
      rules: (await old.start()).session.setup.rules,
      mode: 'marathon',
      seed: 1,
      closesAt: Date.now() + 60_000,
    };
    const { id } = await old.host.ask('newContest', { ...old.host.register(), ...terms });
    const file = await old.export();
    expect(await file.text()).not.toContain(toms);
    const fresh = await new Device(host.url).open();
    await fresh.import(file);
    expect([idOf(fresh), fresh.settings.peek().name]).toEqual([idOf(old), 'Mei']);
    expect(await fresh.host.ask('myContests', fresh.host.caller())).toMatchObject([{ id, isYours: true }]);
    expect(await fresh.autosave.unfinished()).toMatchObject([{ player: idOf(old) }]);
  });

  test('a rename and a deleted game reach the host and the other device, once the link is back', async () => {
    const { laptop, phone, entry } = await onTwoDevices(11);
    laptop.device.isOnline = false;
    laptop.players.rename('梅');
    await laptop.device.settle();
    laptop.device.isOnline = true;
    await laptop.device.settle();
    await phone.outbox.sync();
    expect([await listed(entry), await namesIn(phone)]).toEqual([['梅'], ['梅']]);
    await laptop.listing.deleteGame(entry);
    await laptop.device.settle();
    await phone.outbox.sync();
    expect([await listed(entry), await namesIn(phone)]).toEqual([[], []]);
  });

  test('Remove me holds on the other device, which asks again', async () => {
    const { laptop, phone, entry } = await onTwoDevices(12);
    await laptop.listing.leave();
    await phone.play({ seed: 12, mark: 2 });
    expect([await listed(entry), phone.listing.consentOf(idOf(phone)), await phone.records.count()]).toEqual([
      [],
      null,
      2,
    ]);
    phone.listing.setConsent(idOf(phone), true);
    await phone.outbox.addGames([{ id: entry.id }]);
    expect(await listed(entry)).toEqual(['Mei']);
  });

  test('a match that ended after its player had gone reaches their history, once, with its true result', async () => {
    const tab = await named('Mei', new Device(host.url));
    const mei = await joinRoom(host.url, { firstTo: 1 }, tab.host.seatKeys());
    const others = [await joinRoom(host.url, mei.code), await joinRoom(host.url, mei.code)];
    mei.listen({
      played: async (match) => tab.matches.add(await recordOfPlayed(match, tab.players.ownerOf(), Date.now())),
    });
    mei.send('start', null);
    await until(() => mei.round?.game.time > 0);
    for (const down of [true, false]) mei.round.input('drop', down, performance.now());
    mei.leave();
    await until(async () => (await tab.records.count()) === 1);
    await topOut(others[0]);
    await until(async () => {
      await tab.outbox.sync();
      return isFinal((await tab.records.all())[0].result);
    });
    await tab.outbox.sync();
    expect(await tab.records.all()).toMatchObject([{ name: 'Mei', result: { rounds: [{ places: [3, 2, 1] }] } }]);
    for (const client of others) client.leave();
  });
});
