import assert from 'node:assert/strict';
import fc from 'fast-check';
import { askHall } from '../../src/net/hall-calls.ts';
import { randomSecret } from '../../src/records/secret.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { Device } from './device.ts';

// Random sequences of what people do on two shared computers, against the page's services and a real host.
// The model is what those people would say has happened. `check` compares it with the truth after every step.

const NAMES = ['Mei', 'Tom', 'Li Wei'];
let runs = 0;

class Model {
  /** By a game's mark: who started it. */
  owners = new Map();
  /** For each device: the marks of its unfinished games, of those that ended there, and the ids of its records. */
  devices = [0, 1].map(() => ({ unfinished: new Set(), ended: new Set(), records: new Map() }));
  deleted = new Set();
  /** The players whose latest word that the host has heard, or may yet hear, is yes. */
  consenting = new Set();
  /** Each no that waits on a device for its link. */
  waitingNos = [];
  removed = new Set();
  closedRows = null;
  table = null;
}

const markOf = ({ logs }) => logs[0][0].entries[0].time;
const pick = (items, at) => items[at % items.length];
const isReachable = (device) => device.isOnline && !device.losesAnswers;

/** Each takes the model, the world, the tab that is used, its device's part of the model, and a number to choose with. */
const STEPS = {
  async start({ model, world, tab, here, n }) {
    const mark = model.owners.size + 1;
    const purpose = n % 3 === 0 ? { kind: 'contest', contest: world.contest } : { kind: 'solo' };
    model.owners.set(mark, tab.players.current.peek().id);
    here.unfinished.add(mark);
    await tab.start({ mark, seed: world.seed, purpose });
  },
  async finish(step) {
    const { model, tab, here } = step;
    if (tab.game?.session.status !== 'paused') await STEPS.start(step);
    const mark = markOf(tab.game.session.replay());
    const entry = await tab.finish();
    if (!entry) return;
    assert.ok(!here.ended.has(mark), 'a game was recorded twice');
    here.unfinished.delete(mark);
    here.ended.add(mark);
    here.records.set(entry.id, model.owners.get(mark));
    model.table = entry.table;
  },
  goHome: ({ tab }) => tab.router.go(''),
  async continue({ tab, n }) {
    const saved = pick(await tab.autosave.unfinished(), n);
    const game = saved && (await tab.autosave.take(saved.id));
    if (game) tab.autosave.continue(game);
  },
  reload: ({ tab }) => tab.reload(),
  secondTab: ({ tab }) => (tab.device.tabs.length < 2 ? tab.device.open() : tab.close()),
  newPlayer: ({ tab, n }) => tab.players.add(pick(NAMES, n)),
  switchPlayer: ({ tab, n }) => tab.players.switchTo(pick(tab.players.all.peek(), n).id),
  rename: ({ tab, n }) => tab.players.rename(pick([...NAMES, ' '], n)),
  async consent({ model, world, tab, n }) {
    const [{ id }, secret] = [tab.players.saveCurrent(), firstSecret(world, tab)];
    const isListed = n % 3 !== 0;
    tab.listing.setConsent(id, isListed);
    model.waitingNos = model.waitingNos.filter((no) => !isListed || no.secret !== secret);
    if (!isListed) return void model.waitingNos.push({ secret, device: tab.device });
    model.consenting.add(secret);
    await tab.outbox.addGames((await tab.listing.bests(id)).map((best) => ({ id: best.id })));
  },
  async remove({ model, world, tab }) {
    if (!tab.device.isOnline) return;
    const secret = firstSecret(world, tab);
    await tab.listing.leave().catch((error) => assert.ok(tab.device.losesAnswers, error));
    model.consenting.delete(secret);
    model.removed.add(secret);
  },
  async deleteGame({ model, tab, here, n }) {
    const entry = pick(await tab.records.all(), n);
    if (!entry) return;
    await tab.listing.deleteGame(entry);
    here.records.delete(entry.id);
    model.deleted.add(entry.id);
  },
  async export({ world, tab, here }) {
    world.file = { blob: await tab.export(), records: new Map(here.records), unfinished: new Set(here.unfinished) };
  },
  async import(step) {
    const { world, tab, here } = step;
    if (!world.file) return STEPS.export(step);
    await tab.import(world.file.blob);
    for (const [id, owner] of world.file.records) here.records.set(id, owner);
    for (const mark of world.file.unfinished) if (!here.ended.has(mark)) here.unfinished.add(mark);
  },
  async carry({ world, tab }) {
    const other = world.devices.find((device) => device !== tab.device);
    if (!isReachable(tab.device) || !isReachable(other)) return;
    const secret = firstSecret(world, tab);
    await other.tabs[0].listing.claim((await tab.host.ask('carry', tab.host.register())).code);
    world.sameAs.set(other.tabs[0].players.current.peek().secret, secret);
  },
  linkDown: ({ tab, n }) => Object.assign(tab.device, n % 2 ? { isOnline: false } : { losesAnswers: true }),
  async linkUp({ tab }) {
    Object.assign(tab.device, { isOnline: true, losesAnswers: false });
    await tab.outbox.sync();
  },
  async closeContest({ model, world }) {
    await world.ask('closeContest', { secret: world.teacher, id: world.contest });
    model.closedRows ??= await world.rows({ contest: world.contest });
  },
};

/** Games and consent are what the other steps act on, so they come more often. */
const WEIGHTS = { finish: 4, start: 2, consent: 3, linkUp: 2, import: 2 };

async function check(model, world) {
  for (const [at, device] of world.devices.entries()) {
    const { records, unfinished } = model.devices[at];
    const [tab] = device.tabs;
    const stored = new Map((await tab.records.all()).map(({ id, player }) => [id, player]));
    // A game that was deleted on another device goes when this one hears of it.
    for (const id of model.deleted) if (!stored.has(id)) records.delete(id);
    assert.deepEqual(stored, records, 'a finished game was lost, doubled or given to another player');
    const saves = (await tab.savedGames.list()).map(({ replay, player }) => [markOf(replay), player]);
    const expected = [...unfinished].map((mark) => [mark, model.owners.get(mark)]);
    assert.deepEqual(saves.sort(), expected.sort(), 'an unfinished game was lost, doubled or given to another player');
  }
  const hostIds = async (secrets) => {
    const ranking = { contest: world.contest };
    const asked = [...secrets].map((secret) =>
      world.ask('standings', { ranking, rows: 1, caller: { secret, name: '' } }),
    );
    return (await Promise.all(asked)).map(({ you }) => you);
  };
  const listed = model.table ? await world.rows({ table: model.table, period: 'all' }) : [];
  const consenting = listed.length > 0 ? await hostIds(model.consenting) : [];
  for (const { player } of listed) assert.ok(consenting.includes(player), 'a player is listed without consent');
  if (!model.closedRows) return;
  const rows = await world.rows({ contest: world.contest });
  const removed = rows.some(({ isRemoved }) => isRemoved) ? await hostIds(model.removed) : [];
  const shown = ({ place, result }, name) => [place, result.score, name];
  assert.deepEqual(
    rows.map((row) => shown(row, row.name)),
    model.closedRows.map((row, at) =>
      shown(row, rows[at]?.isRemoved && (row.isRemoved || removed.includes(row.player)) ? '' : row.name),
    ),
    'the results of a closed contest changed',
  );
}

/** The model knows a player on the host by their first secret, since each code that they use gives them another. */
function firstSecret({ sameAs }, tab) {
  const { secret } = tab.players.saveCurrent();
  return sameAs.get(secret) ?? secret;
}

function command(name) {
  return fc.tuple(fc.nat(1), fc.nat(1), fc.nat(11)).map(([device, tabAt, n]) => ({
    check: () => true,
    toString: () => `${name}(device ${device}, tab ${tabAt}, ${n})`,
    async run(model, world) {
      const tab = pick(world.devices[device].tabs, tabAt);
      await STEPS[name]({ model, world, tab, here: model.devices[device], n });
      for (const each of world.devices) await each.settle();
      for (const no of model.waitingNos) if (isReachable(no.device)) model.consenting.delete(no.secret);
      model.waitingNos = model.waitingNos.filter((no) => !isReachable(no.device));
      await check(model, world);
    },
  }));
}

async function newWorld(url, hasLocks) {
  const devices = [0, 1].map(() => new Device(url, { hasLocks }));
  const office = await new Device(url).open();
  const ask = (call, request) => askHall(office.host.url, call, request);
  // A seed of its own gives each run a table of its own on the one host.
  const [teacher, seed] = [randomSecret(), ++runs];
  const options = { title: '', rules: BUILT_IN.modern, mode: 'marathon', seed, closesAt: Date.now() + 3_600_000 };
  const { id: contest } = await ask('newContest', { secret: teacher, name: 'Teacher', ...options });
  for (const device of devices) await device.open();
  const rows = async (ranking) => (await ask('standings', { ranking, rows: 50 })).rows;
  return { devices, office, ask, rows, teacher, seed, contest, sameAs: new Map(), file: null };
}

/** Throws with the shortest sequence that breaks a promise. Returns the steps taken. */
export async function runClassrooms(url, { seed, numRuns, maxCommands = 40 }) {
  const commands = Object.keys(STEPS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(command(name)));
  let steps = 0;
  const property = fc.asyncProperty(
    fc.commands(commands, { maxCommands, size: 'max' }),
    fc.boolean(),
    async (sequence, hasLocks) => {
      const world = await newWorld(url, hasLocks);
      try {
        await fc.asyncModelRun(() => ({ model: new Model(), real: world }), sequence);
        steps += [...sequence].length;
      } finally {
        for (const device of [...world.devices, world.office.device]) await device.dispose();
      }
    },
  );
  await fc.assert(property, { seed, numRuns });
  return steps;
}
