import { DEFAULT_HANDLING } from '../engine/action.ts';
import type { Rules } from '../engine/rules.ts';
import { hasGoal } from '../engine/rules.ts';
import { createSetup, type Seat, type Setup } from '../modes/setup.ts';

/** A match in which nobody has topped out after so many pieces each is a draw. */
export const MATCH_PIECES = 1000;

/** One game to be played. Every pair, or every bot alone, gets the same seeds. */
export interface Fixture {
  /** From 1. */
  readonly number: number;
  /** Which of the run's seeds it has, from 0. */
  readonly deal: number;
  /** By seat, each bot's place in the run's list. */
  readonly bots: readonly number[];
}

export function countFixtures(bots: number, games: number, isSolo: boolean): number {
  return games * (isSolo ? bots : (bots * (bots - 1)) / 2);
}

/** A pair changes seats from one game to the next. */
export function* fixturesOf(bots: number, games: number, isSolo: boolean): Generator<Fixture> {
  let number = 0;
  for (let deal = 0; deal < games; deal++) {
    for (let first = 0; first < bots; first++) {
      if (isSolo) yield { number: ++number, deal, bots: [first] };
      for (let second = first + 1; !isSolo && second < bots; second++) {
        yield { number: ++number, deal, bots: deal % 2 ? [second, first] : [first, second] };
      }
    }
  }
}

/** There is no gravity, so that a bot is judged by where it puts pieces, and not by how fast the machine is. */
export function arenaSetup(rules: Rules, seed: number, players: readonly Pick<Seat, 'bot' | 'name'>[]): Setup {
  return createSetup(rules, seed >>> 0, {
    mode: players.length === 1 ? { kind: 'marathon', endless: hasGoal(rules) } : { kind: 'versus' },
    seats: players.map((player, team) => ({ ...player, team, handling: DEFAULT_HANDLING })),
    gravity: false,
    assisted: true,
  });
}
