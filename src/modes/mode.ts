import type { Goal } from '../engine/goal.ts';
import type { Rules } from '../engine/rules.ts';
import { challenge } from './challenge.ts';
import { daily } from './daily.ts';
import type { ModeDefinition } from './definition.ts';
import { dig } from './dig.ts';
import { marathon } from './marathon.ts';
import { practice } from './practice.ts';
import { sprint } from './sprint.ts';
import { survival } from './survival.ts';
import { timedMarathon } from './timed-marathon.ts';
import { ultra } from './ultra.ts';
import { type BattlePreset, battleMode, versus } from './versus.ts';

/** The modes that menus offer and that rank, in the menus' order. A new mode joins this list. */
export const SOLO_MODES = [marathon, sprint, ultra, dig, survival, daily] as const;
const MODES = [...SOLO_MODES, practice, versus, timedMarathon, challenge] as const;

export type Mode = ReturnType<(typeof MODES)[number]['create']>;
export type SoloModeKind = (typeof SOLO_MODES)[number]['kind'];
/** What `--mode` and `?mode=` take. */
export type ModeName = (typeof SOLO_MODES)[number]['names'][number];
export type AnyModeName = (typeof MODES)[number]['names'][number];

type AnyDefinition = ModeDefinition<Mode, AnyModeName>;
const DEFINITIONS: readonly AnyDefinition[] = MODES;

export const MODE_NAMES = SOLO_MODES.flatMap<ModeName>(({ names }) => names);
export const MODE_KINDS = MODES.map(({ kind }) => kind);
export const ALL_MODE_NAMES = DEFINITIONS.flatMap(({ names }) => names);

export function definitionOf({ kind }: Pick<Mode, 'kind'>): AnyDefinition {
  return DEFINITIONS.find((definition) => definition.kind === kind) as AnyDefinition;
}

/** `now` is milliseconds since 1970, which picks the daily's date. */
export function modeNamed(name: AnyModeName, rules: Rules, now: number): Mode {
  const definition = DEFINITIONS.find(({ names }) => names.includes(name)) as AnyDefinition;
  return definition.create(name, rules, now);
}

/** The mode of a match: a battle under its preset, or a race. */
export function matchMode(name: AnyModeName, preset: BattlePreset, rules: Rules): Mode {
  return name === 'versus' ? battleMode(preset) : modeNamed(name, rules, 0);
}

export function nameOfMode(mode: Mode): AnyModeName {
  return definitionOf(mode).nameOf?.(mode) ?? mode.kind;
}

export function goalOf(mode: Mode, rules: Rules): Goal {
  return definitionOf(mode).goal(mode, rules);
}

/** The seed that the mode fixes, or `null` if it leaves that open. */
export function seedOf(mode: Mode): number | null {
  return definitionOf(mode).seed?.(mode) ?? null;
}

export function isSoloMode({ kind }: Mode): boolean {
  return SOLO_MODES.some((definition) => definition.kind === kind);
}

/** The modes that differ under these rules. Endless is just a marathon where that has no end anyway. */
export function modeNamesFor(rules: Rules): ModeName[] {
  return MODE_NAMES.filter((name) => nameOfMode(modeNamed(name, rules, 0)) === name);
}
