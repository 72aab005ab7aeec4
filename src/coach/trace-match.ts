import { frameAt, frameEnd } from '../engine/clock.ts';
import { advanceMatch, applyMatchInput, createMatch, type Side, winnerOf } from '../modes/match.ts';
import type { MatchReplay } from '../replay/match.ts';
import { type Placed, Watcher } from './trace.ts';

/** One side's placements in a match. `round` counts from 1. */
export function traceMatch({ setup, inputs, result }: MatchReplay, side: Side): (Placed & { round: number })[] {
  const match = createMatch(setup, true);
  const watchers: Watcher[] = [];
  const placements: (Placed & { round: number })[] = [];
  const watcher = (): Watcher => {
    watchers[match.round.index] ??= new Watcher();
    return watchers[match.round.index];
  };
  const look = (): void => {
    const placed = watcher().look(match.round.games[side]);
    if (placed) placements.push({ ...placed, round: match.round.index + 1 });
  };
  const runTo = (time: number): void => {
    while (match.time < time && winnerOf(match) === null) {
      advanceMatch(match, Math.min(time, frameEnd(frameAt(match.time))));
      look();
    }
  };
  for (const input of inputs) {
    if (input.time > result.time) break;
    runTo(input.time);
    if (input.side === side && input.down) watcher().pressed(input.action);
    applyMatchInput(match, input);
    look();
  }
  runTo(result.time);
  return placements;
}
