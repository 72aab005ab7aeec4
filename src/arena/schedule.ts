import { DEFAULT_HANDLING } from '../engine/action.ts';
import type { Rules } from '../engine/rules.ts';
import { hasGoal } from '../engine/rules.ts';
import { createSetup, type Seat, type Setup } from '../modes/setup.ts';
import type { BattlePreset } from '../modes/versus.ts';
import type { Tournament } from '../tournament/state.ts';
import { swissLength } from '../tournament/swiss.ts';

/** A match in which nobody has topped out after so many pieces each is a draw. */
export const MATCH_PIECES = 1000;

/** One game to be played. */
export interface Fixture {
  /** From 1. */
  readonly number: number;
  /** Which of the run's seeds it has, from 0. */
  readonly deal: number;
  /** By seat, each bot's place in the run's list. */
  readonly bots: readonly number[];
}

/** How many matches a tournament will have, if nobody joins or leaves. */
export function countMatches(tournament: Tournament): number {
  const { length } = tournament.entrants;
  if (tournament.format === 'swiss') return swissLength(tournament) * (length >> 1);
  return tournament.format === 'knockout' ? length - 1 : (length * (length - 1)) / 2;
}

export function* soloFixtures(bots: number, games: number): Generator<Fixture> {
  for (let deal = 0; deal < games; deal++) {
    for (let bot = 0; bot < bots; bot++) yield { number: deal * bots + bot + 1, deal, bots: [bot] };
  }
}

/** There is no gravity, so that a bot is judged by where it puts pieces, and not by how fast the machine is. */
export function arenaSetup(
  rules: Rules,
  seed: number,
  players: readonly Pick<Seat, 'bot' | 'name'>[],
  preset?: BattlePreset,
): Setup {
  return createSetup(rules, seed >>> 0, {
    mode:
      players.length === 1
        ? { kind: 'marathon', endless: hasGoal(rules) }
        : { kind: 'versus', ...(preset && { preset }) },
    seats: players.map((player, team) => ({ ...player, team, handling: DEFAULT_HANDLING })),
    gravity: false,
    assisted: true,
  });
}
