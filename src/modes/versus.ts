import { sendAttack } from '../engine/attack.ts';
import { levelAbove, setLevel } from '../engine/levels.ts';
import type { Rules } from '../engine/rules.ts';
import type { Game } from '../engine/state.ts';
import { defineMode } from './definition.ts';

// A replay names its preset and states none of the figures here, so they must never change. Add a preset instead.

export const BATTLE_PRESETS = ['standard', 'charged', 'brawl'] as const;
export type BattlePreset = (typeof BATTLE_PRESETS)[number];

/** What each preset lays over a rule set's own attack and garbage. */
const CHANGES: Record<BattlePreset, { attack?: Partial<Rules['attack']>; garbage?: Partial<Rules['garbage']> }> = {
  standard: {},
  charged: { attack: { comboPercent: 25, chargeFrom: 3 } },
  brawl: { garbage: { messiness: 30, cancels: false } },
};

/** The level rises every `stepMs` of a round. From the step `growthFrom` on, attacks grow at each one too. */
const ROUND_CLOCK = { stepMs: 30_000, growthFrom: 4, growthPercent: 25 } as const;

/** Without a preset there is no round clock, and each board has its rule set's own levels, as in 0.1.0. */
export interface VersusMode {
  readonly kind: 'versus';
  readonly preset?: BattlePreset;
}

export function battleMode(preset: BattlePreset = 'standard'): VersusMode {
  return { kind: 'versus', preset };
}

export function rulesUnder(rules: Rules, preset: BattlePreset): Rules {
  const { attack, garbage } = CHANGES[preset];
  return { ...rules, attack: { ...rules.attack, ...attack }, garbage: { ...rules.garbage, ...garbage } };
}

function stepsBy(time: number): number {
  return Math.floor(time / ROUND_CLOCK.stepMs);
}

function attackPercent(time: number): number {
  return 100 + ROUND_CLOCK.growthPercent * Math.max(0, stepsBy(time) + 1 - ROUND_CLOCK.growthFrom);
}

function followClock(game: Game): void {
  setLevel(game, levelAbove(game.rules.levels, game.config.startLevel, stepsBy(game.time)));
}

/** Clears send garbage to the other teams, and the last team standing wins the round. */
export const versus = defineMode({
  kind: 'versus',
  names: ['versus'],
  hasCountdown: true,
  fields: { preset: [undefined, ...BATTLE_PRESETS] },
  create: () => battleMode(),
  goal: ({ preset }) => ({
    measure: 'score',
    keepsLevel: !!preset,
    onAttack: sendAttack,
    ...(preset && { attackPercent, onFrameEnd: followClock }),
  }),
});
