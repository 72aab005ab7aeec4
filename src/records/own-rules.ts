import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { readEach } from '../data/salvage.ts';
import type { Rules } from '../engine/rules.ts';
import { findRuleName } from '../rules/built-in.ts';
import { MAX_NAME_LENGTH, parseRules } from '../rules/schema.ts';
import { isSame } from '../rules/write.ts';

// The rule sets that a player has saved. Each is kept in full, so it never changes with the set that it came from.

export const ownRulesStore: Store<readonly Rules[]> = {
  key: 'own-rules',
  empty: [],
  merge: (here, imported) => imported.reduce(withImported, here),
  ...defineFormat({
    name: 'fangkuai-own-rules',
    version: 1,
    schema: v.object({ sets: v.array(v.unknown()) }),
    read: ({ sets }, report): readonly Rules[] => readEach('sets', sets, parseRules, report),
    write: (sets) => ({ sets }),
  }),
};

/** A set whose name is taken gets a number, unless an earlier import has brought it already. */
function withImported(sets: readonly Rules[], rules: Rules): readonly Rules[] {
  for (let taken = 0; taken < sets.length; taken++) {
    const name = freeName(sets.slice(0, taken), rules.name);
    if (isSame(sets[taken], rules) || isSame(sets[taken], { ...rules, name })) return sets;
  }
  return [...sets, { ...rules, name: freeName(sets, rules.name) }];
}

/** Names are matched in any letter case, as a link may give them. */
export function findNamed(sets: readonly Rules[], name: string): Rules | undefined {
  return sets.find((set) => set.name.toLowerCase() === name.toLowerCase());
}

/** The sets with `rules` added, or in the place of the one that has its name. */
export function withSet(sets: readonly Rules[], rules: Rules): readonly Rules[] {
  const old = findNamed(sets, rules.name);
  return old ? sets.map((set) => (set === old ? rules : set)) : [...sets, rules];
}

/** `wanted`, numbered if a built-in or saved set has that name. */
export function freeName(sets: readonly Rules[], wanted: string): string {
  let name = wanted;
  for (let number = 2; findRuleName(name) || findNamed(sets, name); number++) {
    const ending = `-${number}`;
    name = wanted.slice(0, MAX_NAME_LENGTH - ending.length).replace(/\p{Cs}$/u, '') + ending;
  }
  return name;
}
