import { expect, test } from 'vitest';
import { Tally } from '../../src/arena/tally.ts';

test('a forfeited solo game scores nothing, and ranks below a finished one that scored nothing', () => {
  const tally = new Tally(['crashed', 'finished'], true);
  for (const [bot, [score, failure]] of [
    [9000, new Error()],
    [0, null],
  ].entries()) {
    const game = { score, pieces: 1, lines: 0, stats: { attack: 0 } };
    tally.add({ bots: [bot], deal: 0 }, { seats: [{ game, failure }], winner: null });
  }
  expect(tally.standings()).toMatchObject([
    { place: 2, wins: 0, score: 0, rating: { value: 0 } },
    { place: 1, wins: 1 },
  ]);
});
