import { signal } from '@preact/signals';
import { parseJson } from '../../data/validate.ts';
import { canonicalJson } from '../../engine/hash.ts';
import { InputError } from '../../i18n/problem.ts';
import { netProblem } from '../../i18n/problems.ts';
import { askHall } from '../../net/hall-calls.ts';
import { entryFigure, tableTitle } from '../../present/hall.ts';
import type { Entry } from '../../records/entry.ts';
import { EMPTY_OUTBOX, makeOutbox, type Outbox, parseOutbox, type WaitingGame } from '../../records/outbox.ts';
import { language, loadLateWords } from '../language.ts';
import { reportProblem } from '../notices.ts';
import { storedReplayText } from '../storage/games.ts';
import { loadEntry } from '../storage/hall.ts';
import { stored } from '../storage/local.ts';
import { consentOf } from './consent.ts';
import { findOwnHost, HOST } from './host.ts';
import { callerNamed } from './identity.ts';

// All that goes to the host is stored first, and leaves only once the host has answered.
// The host ranks a game once however often it comes, so two tabs may send the same one.

const RETRY_MS = 30_000;
/** After these, the same request may yet succeed. */
const PASSING = ['unreachable', 'notAHost', 'otherVersion', 'stopped', 'hallAway', 'busy', 'tooFast'];

/** These may be about one game, as when a proxy cuts a long upload off, and then the others can still go. */
const UNEXPLAINED = ['unreachable', 'notAHost', 'busy'];

const outbox = stored('outbox', EMPTY_OUTBOX, parseOutbox, makeOutbox);

export const waiting = outbox.current;
/** Whether the latest try left something waiting. */
export const isHeldUp = signal(false);
/** Why the host has refused games, by their ids. */
export const refusals = new Map<string, string>();
/** Counts what this tab has changed on the host, so that a screen can ask again. */
export const hostChanged = signal(0);

const isSame = (a: object, b: object): boolean => canonicalJson(a) === canonicalJson(b);
const isFinal = (error: unknown): error is InputError => error instanceof InputError && !PASSING.includes(error.code);

export function isWaiting(id: string): boolean {
  return waiting.value.games.some((game) => game.id === id);
}

/** Sends stored games, now or when the host is back. One for no contest goes only if its player is listed. */
export function sendGames(games: readonly WaitingGame[]): Promise<void> {
  outbox.update((now) => ({
    ...now,
    games: [...now.games.filter((old) => !games.some((game) => isSame(game, old))), ...games],
  }));
  return sendWaiting();
}

export function sendRename(name: string, newName: string): Promise<void> {
  outbox.update((now) => ({ ...now, renames: [...now.renames, { name, newName }] }));
  return sendWaiting();
}

async function submit(entry: Entry, { contest, from }: WaitingGame): Promise<void> {
  const replay = parseJson(await storedReplayText(entry));
  if (from !== undefined) {
    // Sending it again is how to learn the host's id for it. It is a copy if an earlier try has handed it over.
    const sent = await askHall(HOST, 'submit', { ...callerNamed(from), replay, contest }).catch((error: unknown) =>
      Object(error).code === 'copiedGame' ? null : Promise.reject(error),
    );
    if (sent) await askHall(HOST, 'withdraw', { ...callerNamed(from), id: sent.id });
  }
  if (contest || consentOf(entry.name)) await askHall(HOST, 'submit', { ...callerNamed(entry.name), replay, contest });
}

async function sendGame(game: WaitingGame): Promise<void> {
  const entry = await loadEntry(game.id);
  if (!entry) return;
  await submit(entry, game).catch((error: unknown) => {
    if (!isFinal(error)) throw error;
    refusals.set(game.id, error.describe(language.peek()));
    throw error.at(`${tableTitle(entry.table, language.peek())} · ${entryFigure(entry)}`);
  });
}

async function sendFirst({ renames: [rename], games: [game] }: Outbox): Promise<void> {
  try {
    if (rename) await askHall(HOST, 'rename', { ...callerNamed(rename.name), newName: rename.newName });
    else await sendGame(game);
  } catch (error) {
    if (!isFinal(error)) throw error;
    reportProblem(error);
  }
  outbox.update(({ renames, games }) =>
    rename
      ? { games, renames: renames.filter((other, at) => at > 0 || !isSame(other, rename)) }
      : { renames, games: games.filter((other) => !isSame(other, game)) },
  );
}

async function sendAll(): Promise<void> {
  const hasMore = (): boolean => waiting.peek().renames.length + waiting.peek().games.length > 0;
  if (!hasMore()) return;
  await findOwnHost();
  await loadLateWords('screens');
  const stuck = new Set<string>();
  for (;;) {
    const { renames, games: all } = waiting.peek();
    const games = all.filter(({ id }) => !stuck.has(id));
    if (renames.length + games.length === 0) break;
    await sendFirst({ renames, games }).catch(async (error: unknown) => {
      if (renames.length > 0 || !UNEXPLAINED.includes(Object(error).code)) throw error;
      await findOwnHost();
      stuck.add(games[0].id);
    });
  }
  hostChanged.value++;
  if (stuck.size > 0) throw netProblem.unreachable(HOST);
}

let lastTry = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Resolves, and never rejects, once all is sent or the host has proved to be away. */
export function sendWaiting(): Promise<void> {
  lastTry = lastTry.then(async () => {
    clearTimeout(retry);
    try {
      await sendAll();
      isHeldUp.value = false;
    } catch (error) {
      isHeldUp.value = true;
      if (Object(error).code !== 'notAHost') retry = setTimeout(sendWaiting, RETRY_MS);
    }
  });
  return lastTry;
}

addEventListener('online', sendWaiting);
