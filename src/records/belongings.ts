import * as v from 'valibot';
import type { Rules } from '../engine/rules.ts';
import { canonicalJson } from '../rules/built-in.ts';
import { validate } from '../rules/validate.ts';
import { within } from '../words/problem.ts';
import { type LessonProgress, makeLessonProgress, parseLessonProgress, withSolved } from './lessons.ts';
import { freeName, makeOwnRules, parseOwnRules } from './own-rules.ts';
import { DEFAULT_SETTINGS, makeSettings, parseSettings, type Settings } from './settings.ts';

/** What a browser's export holds besides the games. Each part is in the format in which it is stored. */
export interface Belongings {
  readonly settings: Settings;
  readonly ownRules: readonly Rules[];
  readonly lessons: LessonProgress;
}

export function makeBelongings({ settings, ownRules, lessons }: Belongings): object {
  return { settings: makeSettings(settings), ownRules: makeOwnRules(ownRules), lessons: makeLessonProgress(lessons) };
}

/** What is here, with what an export adds to it. Nothing that the player has chosen or made here is replaced. */
export function mergedBelongings(here: Belongings, exported: unknown): Belongings {
  const parts = validate(v.record(v.string(), v.unknown()), exported);
  const part = <T>(name: keyof Belongings, parse: (json: unknown) => T, otherwise: T): T =>
    parts[name] === undefined ? otherwise : within(name, () => parse(parts[name]));
  return {
    settings: mergedSettings(here.settings, part('settings', parseSettings, here.settings)),
    ownRules: part('ownRules', parseOwnRules, []).reduce(withArrival, here.ownRules),
    lessons: part('lessons', parseLessonProgress, here.lessons).solved.reduce(withSolved, here.lessons),
  };
}

function isSame(a: unknown, b: unknown): boolean {
  return canonicalJson(a) === canonicalJson(b);
}

function mergedSettings(here: Settings, arriving: Settings): Settings {
  const chosen = Object.entries(here).filter(([key, value]) => !isSame(value, DEFAULT_SETTINGS[key as keyof Settings]));
  return { ...arriving, ...Object.fromEntries(chosen) };
}

/** A set whose name is taken gets a number, unless an earlier import has brought it already. */
function withArrival(sets: readonly Rules[], rules: Rules): readonly Rules[] {
  for (let taken = 0; taken < sets.length; taken++) {
    const name = freeName(sets.slice(0, taken), rules.name);
    if (isSame(sets[taken], rules) || isSame(sets[taken], { ...rules, name })) return sets;
  }
  return [...sets, { ...rules, name: freeName(sets, rules.name) }];
}
