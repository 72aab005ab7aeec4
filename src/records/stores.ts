import { practiceStore } from '../coach/saved-practice.ts';
import type { Store } from '../data/format.ts';
import { orReport } from '../data/salvage.ts';
import type { InputError } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { accuracyStore } from './accuracy.ts';
import { challengesStore } from './challenges.ts';
import { consentStore } from './consent.ts';
import { draftsStore } from './drafts.ts';
import { identityStore } from './identity.ts';
import { ladderStore } from './ladder.ts';
import { lessonsStore } from './lessons.ts';
import { opponentsStore } from './opponents.ts';
import { outboxStore } from './outbox.ts';
import { ownRulesStore } from './own-rules.ts';
import { playersStore } from './players.ts';
import { puzzlesStore } from './puzzles.ts';
import { ratingsStore } from './ratings.ts';
import { unfinishedStore } from './saved-game.ts';
import { settingsStore } from './settings-store.ts';
import { trainingStore } from './training.ts';

/** All that a device stores besides finished games, by its field in an export. Export, import and the tests of samples follow from this list. */
export const STORES = {
  players: playersStore,
  settings: settingsStore,
  ownRules: ownRulesStore,
  lessons: lessonsStore,
  ladder: ladderStore,
  training: trainingStore,
  puzzles: puzzlesStore,
  challenges: challengesStore,
  drafts: draftsStore,
  practice: practiceStore,
  accuracy: accuracyStore,
  opponents: opponentsStore,
  ratings: ratingsStore,
  unfinished: unfinishedStore,
  identity: identityStore,
  consent: consentStore,
  outbox: outboxStore,
};

export type StoreName = keyof typeof STORES;
export type StoreValues = { -readonly [Name in StoreName]?: (typeof STORES)[Name]['empty'] };

/** The stores that go into an export. */
export const EXPORTED = (Object.entries(STORES) as [StoreName, Store<unknown>][]).filter(([, { merge }]) => merge);

/** The fields of an export that hold these values. */
export function exportStores(values: StoreValues): object {
  return Object.fromEntries(
    EXPORTED.flatMap(([name, { make, forExport }]) =>
      values[name] ? [[name, make(forExport?.(values[name]) ?? values[name])]] : [],
    ),
  );
}

/** The values in an export. What cannot be read is reported and left out, so that it does not block the rest. */
export function parseExportedStores(exported: object, report: (problem: InputError) => void): StoreValues {
  const fields: Partial<Record<StoreName, unknown>> = exported;
  const faults: InputError[] = [];
  const values = EXPORTED.flatMap(([name, { parse }]) => {
    const note = (fault: InputError): void => void faults.push(fault.at(name));
    return fields[name] === undefined ? [] : orReport(() => [[name, parse(fields[name], note)]], [], note);
  });
  if (faults.length > 0) report(dataProblem.leftOut(faults));
  return Object.fromEntries(values);
}
