import * as v from 'valibot';
import { resultOf } from '../../engine/result.ts';
import type { Setup } from '../../modes/setup.ts';
import { Session } from '../../play/session.ts';
import { makeReplay, parseReplay } from '../../replay/format.ts';
import { makeInputs } from '../../replay/inputs.ts';
import { checkResult, type Replay } from '../../replay/replay.ts';
import { isFromNewerVersion, validate } from '../../rules/validate.ts';
import { recordsProblem } from '../../words/problems/records.ts';
import { reportProblem } from '../notices.ts';
import { completing, database, startingWith } from './database.ts';

// A game in progress is a replay whose inputs are kept in pages. A save writes only the head and the last
// page, so it costs the same in the tenth hour as in the first minute. Each game has a save of its own,
// and its tab holds a lock on it, which the browser lets go of when the tab closes or dies.

const PAGE_INPUTS = 200;

/** How long to wait for a lock, which after a reload may not be free quite yet. */
const LOCK_WAIT_MS = 250;

const HeadSchema = v.object({ date: v.number(), wasLeft: v.boolean(), replay: v.looseObject({}) });

interface Save {
  readonly id: string;
  readonly unlock: Promise<Unlock | null>;
  /** How many inputs are known to be stored. */
  stored: number;
}

type Unlock = () => void;

export interface SavedGame {
  /** Paused where the game stood. */
  readonly session: Session;
  /** Whether the player had gone to another screen. */
  readonly wasLeft: boolean;
}

const saves = new WeakMap<Session, Save>();

/** Takes a save's lock, or gives `null` if another tab has it. A page on plain HTTP has no locks. */
function lock(id: string): Promise<Unlock | null> {
  if (!navigator.locks) return Promise.resolve(() => {});
  return new Promise((resolve) => {
    const hold = (): Promise<void> => new Promise((unlock) => resolve(unlock));
    const signal = AbortSignal.timeout(LOCK_WAIT_MS);
    navigator.locks.request(`fangkuai-save-${id}`, { signal }, hold).catch(() => resolve(null));
  });
}

function saveOf(session: Session): Save {
  const known = saves.get(session);
  if (known) return known;
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const save = { id, unlock: lock(id), stored: 0 };
  saves.set(session, save);
  return save;
}

export async function saveGame(session: Session, wasLeft: boolean): Promise<void> {
  const save = saveOf(session);
  const opened = await database();
  const { setup, inputs, game } = session;
  const count = inputs.length;
  const head = { date: Date.now(), wasLeft, replay: makeReplay({ setup, inputs: [], result: resultOf(game) }) };
  const transaction = opened.transaction(['saves', 'saveInputs'], 'readwrite');
  await completing(transaction, async () => {
    const writes: Promise<unknown>[] = [transaction.objectStore('saves').put(head, save.id)];
    for (let from = save.stored - (save.stored % PAGE_INPUTS); from < count; from += PAGE_INPUTS) {
      const page = makeInputs(inputs.slice(from, from + PAGE_INPUTS), inputs[from - 1]?.time ?? 0 - setup.countdown);
      writes.push(transaction.objectStore('saveInputs').put(page, [save.id, from / PAGE_INPUTS]));
    }
    // Left to itself, it would commit only once the page had heard back, and a closing page never does.
    transaction.commit();
    await Promise.all(writes);
  });
  save.stored = count;
}

export async function clearSavedGame(session: Session): Promise<void> {
  const save = saves.get(session);
  if (!save) return;
  saves.delete(session);
  await remove(save.id);
  (await save.unlock)?.();
}

/** Removes a save. With `damaged`, that is set aside in the same step. */
async function remove(id: string, damaged?: readonly unknown[]): Promise<void> {
  const transaction = (await database()).transaction(['saves', 'saveInputs', 'setAside'], 'readwrite');
  await completing(transaction, () =>
    Promise.all([
      damaged && transaction.objectStore('setAside').add({ id, stores: ['saves', 'saveInputs'], values: damaged }),
      transaction.objectStore('saves').delete(id),
      transaction.objectStore('saveInputs').delete(startingWith(id)),
    ]),
  );
}

/** The latest game that `isWanted` and that no other tab is playing. From then on it is this tab's. */
export async function loadSavedGame(isWanted: (setup: Setup) => boolean): Promise<SavedGame | null> {
  const { store } = (await database()).transaction('saves');
  const [ids, heads] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const dates = new Map(heads.map((head, at) => [ids[at], v.is(HeadSchema, head) ? head.date : Date.now()]));
  for (const [id] of [...dates].sort(([, a], [, b]) => b - a)) {
    const unlock = await lock(id);
    const saved = unlock && (await read(id));
    if (saved && isWanted(saved.replay.setup)) {
      const { setup, inputs, result } = saved.replay;
      const session = new Session(setup, performance.now(), { inputs, time: result.time });
      saves.set(session, { id, unlock: Promise.resolve(unlock), stored: inputs.length });
      return { session, wasLeft: saved.wasLeft };
    }
    unlock?.();
  }
  return null;
}

async function read(id: string): Promise<{ replay: Replay; wasLeft: boolean } | null> {
  const transaction = (await database()).transaction(['saves', 'saveInputs']);
  const [head, pages] = await Promise.all([
    transaction.objectStore('saves').get(id),
    transaction.objectStore('saveInputs').getAll(startingWith(id)),
  ]);
  if (head === undefined) return null;
  try {
    const { replay, wasLeft } = validate(HeadSchema, head);
    return { replay: checkResult(parseReplay({ ...replay, inputs: pages.join('') })), wasLeft };
  } catch (error) {
    if (!isFromNewerVersion(error)) await remove(id, [head, pages]);
    reportProblem(isFromNewerVersion(error) ? error : recordsProblem.recordSetAside(error));
    return null;
  }
}
