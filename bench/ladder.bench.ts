import { shareOf } from '../src/arena/intervals.ts';
import { LADDER, rungSeat } from '../src/modes/ladder.ts';
import { playBattle } from './bot-match.ts';
import { report } from './report.ts';

// Each rung against the one below, in single rounds, with the seats taken in turn.

const GAMES = Number(process.env.GAMES ?? 100);

const totals = LADDER.map(() => ({ ms: 0, attack: 0, wins: 0 }));
for (let rung = 2; rung <= LADDER.length; rung++) {
  for (let game = 0; game < GAMES; game++) {
    const rungs = game % 2 === 0 ? [rung, rung - 1] : [rung - 1, rung];
    const [{ winner, time, attack }] = (await playBattle(rungs.map(rungSeat), game)).results;
    if (winner === game % 2) totals[rung - 1].wins++;
    for (const [seat, each] of rungs.entries()) {
      totals[each - 1].ms += time;
      totals[each - 1].attack += attack[seat];
    }
  }
}

for (const [index, { ms, attack, wins }] of totals.entries()) {
  report(`rung ${index + 1}, listed at ${LADDER[index].attack}, attacks`, (60_000 * attack) / ms, 'rows/min');
  if (index === 0) continue;
  const { value, low, high } = shareOf(wins, GAMES);
  const interval = `% (${Math.round(100 * low)} to ${Math.round(100 * high)})`;
  report(
    `  beats rung ${index}, of ${GAMES} games`,
    100 * value,
    interval,
    value < 0.7 ? { atLeast: 60 } : { atMost: 80 },
  );
}
