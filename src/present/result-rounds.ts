import { createGame } from '../engine/game.ts';
import type { VersusWords } from '../i18n/versus.ts';
import type { EndedMatch } from '../match/feed.ts';
import { configOf } from '../modes/setup.ts';
import type { Steps } from '../replay/steps.ts';
import { playLog, WorkLimit } from '../replay/work.ts';
import { formatTime } from './figures.ts';
import { teamName, teamsOf, verdictFor } from './match-figures.ts';

export interface RoundSummary {
  readonly title: string;
  /** How it went for the player or, for an onlooker, who won it. */
  readonly verdict: string;
  readonly isWon: boolean;
  readonly time: string;
}

/** Each round that was played out, as told to the player in the seat `own`. */
export function roundSummaries(
  { setup, results }: Pick<EndedMatch, 'setup' | 'results'>,
  own: number | null,
  words: VersusWords,
): RoundSummary[] {
  return results.map((result, index) => {
    const { winner, places, time } = result;
    const isWon = own !== null && setup.seats[own].team === winner;
    const verdict = (): string => {
      if (own === null) return winner === null ? words.draw : teamName(setup, winner, words, true);
      return isWon || teamsOf(setup).length === 2
        ? verdictFor(result, setup.seats[own].team, words)
        : `#${places[own]}`;
    };
    return { title: words.round(index + 1), verdict: verdict(), isWon, time: formatTime(time, 0) };
  });
}

/** A seat's attack so far in a round, at each moment that it grew, and then at the seat's last. */
export type AttackCurve = readonly (readonly [time: number, attack: number])[];

/** By round, and then in the order of `seats`. A result keeps only totals, so this plays the logs through. */
export function* attackCurves({ setup, results, logs }: EndedMatch, seats: readonly number[]): Steps<AttackCurve[][]> {
  const limit = new WorkLimit(logs.flat());
  const rounds: AttackCurve[][] = results.map(() => []);
  for (const [round, { time: end }] of results.entries()) {
    for (const seat of seats) {
      const game = createGame(configOf(setup, seat, round));
      const curve: [number, number][] = [[0, 0]];
      const mark = (): void => void curve.push([Math.max(0, Math.min(end, game.time)), game.stats.attack]);
      yield* playLog(game, logs[round][seat], limit, () => game.stats.attack > curve[curve.length - 1][1] && mark());
      mark();
      rounds[round].push(curve);
    }
  }
  return rounds;
}
