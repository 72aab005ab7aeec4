import type { FileKind } from '../../facts.ts';
import type { Language } from '../../language.ts';
import { describeAll, type InputError, quote } from '../../problem.ts';

const KIND_NAMES: Record<FileKind, string> = {
  'fangkuai-rules': 'a rule file',
  'fangkuai-replay': 'a replay',
  'fangkuai-match': 'a match replay',
  'fangkuai-scores': 'an export of scores',
  'fangkuai-settings': 'a settings file',
  'fangkuai-own-rules': 'a list of rule sets',
  'fangkuai-lessons': 'lesson progress',
  'fangkuai-training': 'training results',
  'fangkuai-ledger': 'a list of games',
  scenario: 'a scenario file',
};

/** What can be wrong with any file, link or stored record. */
export const dataProblems = {
  notUtf8: () => 'not UTF-8 text; save it as UTF-8 and try again',
  notJson: () => 'not valid JSON',
  unknownKey: (key: string, near: string | null) =>
    `unknown key ${quote(key)}${near ? `; did you mean ${quote(near)}?` : ''}`,
  missingKey: (key: string) => `${quote(key)} is missing`,
  unexpected: (expected: string, found: string) => `expected ${expected}, found ${found}`,
  notWhole: (found: string) => `expected a whole number, found ${found}`,
  tooLow: (least: string, found: string) => `must be at least ${least}, but is ${found}`,
  tooHigh: (most: string, found: string) => `must be at most ${most}, but is ${found}`,
  tooManyItems: (count: number) => `expected only ${count} items`,
  unknownChoice: (typed: string, near: string | null, all: readonly string[]) =>
    `unknown value ${quote(typed)}; ${near ? `did you mean ${quote(near)}?` : `choose from ${all.join(', ')}`}`,
  badLength: (expected: string, found: string) => `its length must be ${expected}, but is ${found}`,
  leftOut: (faults: readonly InputError[]) => (language: Language) =>
    `${describeAll(faults, language)} (ignored; the rest was read)`,
  tooManyValues: (most: number) => `too large: it has more than ${most.toLocaleString('en')} values`,
  tooLarge: (limit: string) => `too large: the limit is ${limit}`,
  newerVersion: (format: string, found: number, known: number) =>
    `made by a newer Fangkuai (${format} version ${found}; this one reads up to ${known}), so update to open it`,
  wrongFormat: (format: string, kind?: FileKind) =>
    `${kind ? `this is ${KIND_NAMES[kind]}, ` : ''}not a ${format} file`,
  notForPage: (kind: FileKind) => `this is ${KIND_NAMES[kind]}; the page opens replays, exports and rule files`,
};
