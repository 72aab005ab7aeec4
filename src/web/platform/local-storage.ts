import { type ReadonlySignal, signal } from '@preact/signals';
import type { Store } from '../../data/format.ts';
import { isFromNewerVersion, parseJson } from '../../data/validate.ts';
import { describeError, type InputError } from '../../i18n/problem.ts';
import { dataProblem } from '../../i18n/problems/data.ts';
import { localProblem } from '../../i18n/problems/local.ts';
import type { Browser } from './browser.ts';

export interface Stored<T> {
  readonly current: ReadonlySignal<T>;
  /** Changes the value as it now stands in storage, so that two tabs do not undo each other. */
  update(change: (value: T) => T): void;
}

/**
 * A store's value in `localStorage`. What cannot be read is never overwritten: damaged text moves to a key of its own,
 * and a newer version's is left where it is.
 */
export function openStore<T>(store: Store<T>, browser: Browser, report: (problem: unknown) => void): Stored<T> {
  const key = `fangkuai-${store.key}`;
  const current = signal(store.empty);
  let lastText: string | null = null;
  let isNewer = false;
  let hasWarned = false;

  function read(): void {
    const text = browser.local().getItem(key);
    if (text === lastText) return;
    const faults: InputError[] = [];
    try {
      current.value = text === null ? store.empty : store.parse(parseJson(text), (fault) => faults.push(fault));
      isNewer = false;
    } catch (error) {
      isNewer = isFromNewerVersion(error);
      if (isNewer) report((error as InputError).at(key));
      else moveDamaged(text ?? '', error);
    }
    if (faults.length > 0) {
      moveDamaged(text ?? '', dataProblem.leftOut(faults));
      write();
    }
    lastText = browser.local().getItem(key);
  }

  function write(): void {
    const text = JSON.stringify(store.make(current.peek()));
    browser.local().setItem(key, text);
    lastText = text;
  }

  function moveDamaged(text: string, error: unknown): void {
    const damagedKey = `${key}-damaged-${browser.now()}`;
    browser.local().setItem(damagedKey, text);
    browser.local().removeItem(key);
    report(localProblem.damaged(key, damagedKey, (language) => describeError(error, language)));
  }

  /** Storage may be full or denied. The game goes on with what it has in memory. */
  function attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch {
      if (!hasWarned) report(localProblem.notSaving());
      hasWarned = true;
      return false;
    }
  }

  attempt(read);
  browser.onLocalChange((changed) => changed === key && attempt(read));
  return {
    current,
    update(change) {
      const wasRead = attempt(read);
      current.value = change(current.peek());
      if (wasRead && !isNewer && current.peek() !== null) attempt(write);
    },
  };
}

/** A store's JSON as it stands, of whatever version, or `null` if there is none to read. */
export function readJson({ key }: Store<unknown>, browser: Browser): unknown {
  try {
    return JSON.parse(browser.local().getItem(`fangkuai-${key}`) ?? 'null');
  } catch {
    return null;
  }
}
