import 'fake-indexeddb/auto';
import { signal } from '@preact/signals';
import { openDB } from 'idb';
import { createSetup } from '../../src/modes/setup.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { Session } from '../../src/session/session.ts';
import { databaseOpener } from '../../src/web/platform/database.ts';
import { createDataServices } from '../../src/web/services/data.ts';
import { Games, newGame } from '../../src/web/services/games.ts';
import { RuleSets } from '../../src/web/services/rule-sets.ts';
import { SettingsService } from '../../src/web/services/settings.ts';
import { transferOf } from '../../src/web/services/transfer.ts';
import { Notices } from '../../src/web/ui/notices.ts';

// The page's real services in Node, on a stand-in for a browser's storage, locks and network.

const NO_HOST = 'http://127.0.0.1:1/';
const tabsByPath = new Map();
const realFetch = fetch;
let made = 0;

// Each tab has a path of its own, by which its requests are told apart. A host believes a proxy on its own machine, so
// each device can have an address of its own too.
globalThis.fetch = async (address, options = {}) => {
  const url = new URL(address.url ?? address);
  const [, path, rest] = /^\/(tab-\d+)(\/.*)/.exec(url.pathname) ?? [];
  if (!path) return realFetch(address, options);
  const tab = tabsByPath.get(path);
  if (!tab?.device.isOnline || url.origin === new URL(NO_HOST).origin) throw new TypeError('offline');
  const headers = { ...options.headers, 'x-forwarded-for': tab.device.address };
  const response = await realFetch(new URL(rest, url), { ...options, headers });
  if (tab.device.losesAnswers && options.method === 'POST') throw new TypeError('the answer was lost');
  return response;
};

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** A browser's profile: storage that its tabs share, and one link to the host. */
export class Device {
  isOnline = true;
  /** Requests reach the host, but their answers do not come back. */
  losesAnswers = false;
  tabs = [];
  local = new Map();
  locks = new Set();
  databaseName = `device-${made++}`;
  address = `10.${(made >> 16) & 255}.${(made >> 8) & 255}.${made & 255}`;

  /** Without `hasLocks`, every tab gets every lock, as when another tab is frozen on plain HTTP. */
  constructor(hostUrl = null, { hasLocks = true } = {}) {
    Object.assign(this, { hostUrl, hasLocks });
  }

  /** Opens the page, which resumes a game that was cut off. */
  async open(tabValues = new Map()) {
    const tab = new Tab(this, tabValues);
    this.tabs.push(tab);
    await tab.autosave.resume({});
    await this.settle();
    return tab;
  }

  /** Waits until no tab has anything left that it can store or send. */
  async settle() {
    for (let round = 0; round < 2; round++) {
      for (const tab of this.tabs) {
        await nextTurn();
        await (await tab.browser.database()).transaction(['games', 'saves'], 'readwrite').done;
        await tab.outbox.send();
      }
    }
  }

  /** Lays down a database as a sample holds it. */
  async restore({ version, stores }) {
    const database = await openDB(this.databaseName, version, {
      upgrade(created) {
        for (const [name, { autoIncrement, indexes, rows }] of Object.entries(stores)) {
          const store = created.createObjectStore(name, { autoIncrement });
          for (const index of indexes) store.createIndex(index, index);
          for (const [key, value] of rows) store.put(value, key);
        }
      },
    });
    database.close();
  }

  async dispose() {
    for (const tab of [...this.tabs]) await tab.close();
    indexedDB.deleteDatabase(this.databaseName);
  }
}

class Tab {
  #path = `tab-${made++}`;
  #unlocks = new Set();
  #clock = 0;
  isOpen = true;
  onLocalChange = [];

  constructor(device, tabValues) {
    Object.assign(this, { device, tabValues });
    tabsByPath.set(this.#path, this);
    const route = signal({ name: 'home', arg: '' });
    const router = { route, go: (path) => Object.assign(route, { value: { name: path || 'home', arg: '' } }) };
    const settings = new SettingsService({ matches: () => signal(false), languages: ['en'] });
    const [notices, ruleSets] = [new Notices(), new RuleSets(settings)];
    const core = { router, notices, settings, ruleSets };
    core.games = new Games({ ...core, isHidden: () => false });
    Object.assign(this, core, createDataServices(core, this.#browser()));
  }

  get problems() {
    return this.notices.shown.value.filter(({ isProblem }) => isProblem).map(({ text }) => text('en'));
  }

  get game() {
    return this.games.current.peek();
  }

  /** Starts a marathon and makes one move. `mark` is when, and tells the game from every other. */
  async start({ mark = 1, seed = 1, purpose = { kind: 'solo' }, ...changes } = {}) {
    const session = new Session(createSetup(BUILT_IN.modern, seed, { seedChosen: true, countdown: 0, ...changes }), 0);
    this.games.show(newGame(session, purpose));
    for (const down of [true, false]) session.input('left', down, mark);
    session.pause(mark);
    this.autosave.saveCurrent();
    await this.device.settle();
    return this.game;
  }

  /** Drops pieces until the game on the screen ends. Returns its entry, or `null` if it was not recorded. */
  async finish() {
    const { game } = this;
    const { session } = game;
    this.#clock += 1_000_000;
    session.resume(this.#clock, 0);
    for (let at = this.#clock; session.status !== 'over'; at += 50) {
      for (const down of [true, false]) session.input('drop', down, at);
    }
    this.autosave.saveCurrent();
    const standing = await this.autosave.record(game).catch(() => null);
    await this.device.settle();
    return standing?.entry ?? null;
  }

  async play(options) {
    await this.start(options);
    return this.finish();
  }

  export() {
    return transferOf(this).export();
  }

  async import(blob) {
    await transferOf(this).import(blob);
    await this.device.settle();
  }

  /** With no warning to the page, as in a crash. */
  async close() {
    const database = await this.browser.database();
    this.isOpen = false;
    database.close();
    tabsByPath.delete(this.#path);
    for (const unlock of this.#unlocks) unlock();
    this.device.tabs.splice(this.device.tabs.indexOf(this), 1);
  }

  async reload() {
    await this.close();
    return this.device.open(this.tabValues);
  }

  #browser() {
    const { device, tabValues } = this;
    const openDatabase = databaseOpener(device.databaseName);
    const change = (key, apply) => {
      if (!this.isOpen) return;
      apply();
      const others = device.tabs.filter((tab) => tab !== this);
      queueMicrotask(() => others.flatMap((tab) => tab.onLocalChange).map((listener) => listener(key)));
    };
    return {
      local: () => ({
        getItem: (key) => device.local.get(key) ?? null,
        setItem: (key, text) => device.local.get(key) === text || change(key, () => device.local.set(key, text)),
        removeItem: (key) => change(key, () => device.local.delete(key)),
      }),
      onLocalChange: (listener) => this.onLocalChange.push(listener),
      tabValue: (key, value) => (value === undefined ? tabValues : tabValues.set(key, value)).get(key) ?? null,
      database: () => (this.isOpen ? openDatabase() : new Promise(() => {})),
      lock: async (name) => {
        if (!device.hasLocks) return () => {};
        if (device.locks.has(name)) return null;
        const unlock = () => this.#unlocks.delete(unlock) && device.locks.delete(name);
        device.locks.add(name);
        this.#unlocks.add(unlock);
        return unlock;
      },
      otherTabs: { postMessage() {}, addEventListener() {} },
      askToPersist() {},
      now: Date.now,
      later: () => () => {},
      hostUrl: `${device.hostUrl ?? NO_HOST}${this.#path}/`,
      isFromHost: device.hostUrl !== null,
    };
  }
}
