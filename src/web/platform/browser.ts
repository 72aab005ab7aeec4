import { type Database, databaseOpener } from './database.ts';

/** How long to wait for a lock, which after a reload may not be free quite yet. */
const LOCK_WAIT_MS = 250;
const ASKED_KEY = 'fangkuai-asked-to-persist';

export type Unlock = () => void;
type KeyValues = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** What the services need of a browser. Tests give them one of their own. */
export interface Browser {
  /** Throws if storage is denied. */
  local(): KeyValues;
  /** Is told the key that another tab has changed. */
  onLocalChange(listener: (key: string | null) => void): void;
  /** A value of this tab alone, which outlives a reload. Without storage it reads as `null`. */
  tabValue(key: string, value?: string): string | null;
  database(): Promise<Database>;
  /** Takes a lock that ends with the tab, or gives `null` if another tab has it. */
  lock(name: string): Promise<Unlock | null>;
  readonly otherTabs: Pick<BroadcastChannel, 'postMessage' | 'addEventListener'>;
  askToPersist(): void;
  now(): number;
  /** Sets a timer, and returns the way to cancel it. */
  later(work: () => void, ms: number): () => void;
  /** The address that served the page, and whether that marked the page as a host's. */
  readonly hostUrl: string;
  readonly isFromHost: boolean;
}

export function realBrowser(): Browser {
  return {
    local: () => localStorage,
    onLocalChange: (listener) => addEventListener('storage', ({ key }) => listener(key)),
    tabValue,
    database: databaseOpener(),
    lock,
    otherTabs: new BroadcastChannel('fangkuai-games'),
    askToPersist,
    now: Date.now,
    later(work, ms) {
      const timer = setTimeout(work, ms);
      return () => clearTimeout(timer);
    },
    hostUrl: new URL('.', location.href).href,
    isFromHost: document.querySelector('meta[name=fangkuai-host]') !== null,
  };
}

function tabValue(key: string, value?: string): string | null {
  try {
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

function lock(name: string): Promise<Unlock | null> {
  if (!navigator.locks) return lockByAsking(name);
  const request = (options: LockOptions): Promise<Unlock | null> =>
    new Promise((resolve) => {
      const hold = (granted: Lock | null): unknown => (granted ? new Promise<void>(resolve) : resolve(null));
      navigator.locks.request(name, options, hold).catch(() => resolve(null));
    });
  // A free lock is asked for with no time limit, which a busy computer would miss.
  return request({ ifAvailable: true }).then(
    (unlock) => unlock ?? request({ signal: AbortSignal.timeout(LOCK_WAIT_MS) }),
  );
}

/** A page on plain HTTP has no locks, so it asks the other tabs. One that is frozen does not answer, and loses its lock. */
async function lockByAsking(name: string): Promise<Unlock | null> {
  const channel = new BroadcastChannel(name);
  channel.postMessage('ask');
  const isTaken = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === 'taken' && resolve(true);
    setTimeout(resolve, LOCK_WAIT_MS, false);
  });
  channel.onmessage = ({ data }) => data === 'ask' && channel.postMessage('taken');
  if (isTaken) channel.close();
  return isTaken ? null : () => channel.close();
}

/** Asks the browser not to clear the games when its disk runs low. Firefox asks the player, so this asks only once. */
function askToPersist(): void {
  try {
    if (localStorage.getItem(ASKED_KEY)) return;
    localStorage.setItem(ASKED_KEY, '1');
    // A page on plain HTTP cannot ask.
    navigator.storage?.persist().catch(() => {});
  } catch {
    // With no way to remember the question, it is better not asked.
  }
}

/** Safari, and every browser on an iPhone, clears a site that goes unused for seven days, unless it is installed. */
export function isClearedWhenUnused(): boolean {
  return navigator.vendor === 'Apple Computer, Inc.' && !matchMedia('(display-mode: standalone)').matches;
}
