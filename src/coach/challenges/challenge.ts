import type { Handling } from '../../engine/action.ts';
import type { LogEntry } from '../../engine/log.ts';
import type { Game } from '../../engine/state.ts';
import { type ChallengeMode, countOf } from '../../modes/challenge.ts';
import { parseMode } from '../../modes/parse-mode.ts';
import { COUNTDOWN_MS, createSetup, type Setup } from '../../modes/setup.ts';
import { resolveRules } from '../../rules/file.ts';
import { FinesseCount } from '../finesse.ts';
import challenges from './challenges.json' with { type: 'json' };

export type ChallengeId = keyof typeof challenges;
export const CHALLENGE_IDS = Object.keys(challenges) as ChallengeId[];

export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

export function findChallenge(id: string): ChallengeId | undefined {
  return CHALLENGE_IDS.find((known) => known === id);
}

/** `undefined` if the game is no challenge that this version has. */
export function challengeOf({ mode }: Setup): ChallengeId | undefined {
  return mode.kind === 'challenge' ? findChallenge(mode.id) : undefined;
}

/** The counts that earn bronze, silver and gold. */
export function medalCounts(id: ChallengeId): readonly number[] {
  return challenges[id].goal.medals;
}

export function medalFor(id: ChallengeId, count = 0): Medal | undefined {
  return MEDALS.findLast((_, index) => count >= medalCounts(id)[index]);
}

/** Unless the goal has a target of its own, gold finishes the game. */
export function challengeMode(id: ChallengeId): ChallengeMode {
  const { medals, ...goal } = challenges[id].goal;
  return parseMode({ kind: 'challenge', id, target: medals.at(-1), ...goal }) as ChallengeMode;
}

/** Of the player's settings only the handling counts. */
export function challengeSetup(id: ChallengeId, seed: number, handling?: Handling): Setup {
  const { rules } = challenges[id];
  return createSetup(resolveRules(rules, rules.extends), seed, {
    mode: challengeMode(id),
    countdown: COUNTDOWN_MS,
    handling,
  });
}

/** A game, finished or not, with its log. */
export interface PlayedGame {
  readonly setup: Setup;
  readonly game: Game;
  readonly entries: readonly LogEntry[];
}

export interface ChallengeScore {
  readonly id: ChallengeId;
  readonly count: number;
}

/** What a game has come to, if it is a challenge. */
export function scoreOf(played: PlayedGame): ChallengeScore | null {
  const { mode } = played.setup;
  const id = challengeOf(played.setup);
  if (!id || mode.kind !== 'challenge') return null;
  return { id, count: mode.count === 'finesse' ? finessePercent(played, mode.target) : countOf(mode, played.game) };
}

/** It is rounded down, so that 100 means no fault. A sprint that was not finished has none. */
function finessePercent(played: PlayedGame, lines: number): number {
  if (played.game.lines < lines) return 0;
  const finesse = new FinesseCount(played.setup);
  finesse.update(played);
  return Math.floor((100 * (finesse.pieces - finesse.faults)) / finesse.pieces);
}
