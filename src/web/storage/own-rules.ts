import { effect } from '@preact/signals';
import type { Rules } from '../../engine/rules.ts';
import { makeOwnRules, parseOwnRules, withSet } from '../../records/own-rules.ts';
import { ownShelf } from '../shelf.ts';
import { stored } from './local.ts';

// Loading this module puts the player's saved rule sets on the shelf, and keeps them there.

const storedSets = stored<readonly Rules[]>('own-rules', [], parseOwnRules, makeOwnRules);

export const ownRules = storedSets.current;

effect(() => {
  ownShelf.value = ownRules.value;
});

export function saveOwnRules(rules: Rules): void {
  storedSets.update((sets) => withSet(sets, rules));
}

export function deleteOwnRules(name: string): void {
  storedSets.update((sets) => sets.filter((set) => set.name !== name));
}
