// `npm run bench bot` runs every part, and `bot:nes` one. `GAMES` caps the games of a part.
import { type Job, type Outcome, playAll, serveJobs } from './bot-games.ts';
import { runParts } from './parts.ts';
import { report } from './report.ts';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const short = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** The mean, with its standard error and the range. */
function reportMean(label: string, values: readonly number[], atLeast?: number): void {
  const mean = sum(values) / values.length;
  const error = Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1) / values.length);
  const spread = `± ${short(error || 0)} (${short(Math.min(...values))} to ${short(Math.max(...values))})`;
  report(label, mean, spread, atLeast === undefined ? undefined : { atLeast });
}

/** Plays seeds from 1 up. The weights were tuned on those from 1000. */
async function playSeeds(count: number, job: Omit<Job, 'seed'>): Promise<Outcome[]> {
  const length = Math.min(count, Number(process.env.GAMES ?? count));
  const games = await playAll(Array.from({ length }, (_, index) => ({ ...job, seed: index + 1 })));
  reportMean(
    `${job.name}, ${length} games: ms a piece, of 100 allowed`,
    games.map(({ msAPiece }) => msAPiece),
  );
  report('  games that topped out', games.filter(({ ending }) => ending && ending !== 'finished').length);
  return games;
}

const quadRates = (games: readonly Outcome[]): number[] =>
  games.map(({ quads, lines }) => (400 * quads) / Math.max(1, lines));

const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  async modern() {
    const games = await playSeeds(5, { name: 'modern', pieces: 400 });
    reportMean(
      '  attack a piece over 400',
      games.map(({ attack, pieces }) => attack / pieces),
      0.75,
    );
    report('  peak memory', Math.max(...games.map(({ megabytes }) => megabytes)), 'MB', { atMost: 300 });
  },
  async nes() {
    const games = await playSeeds(20, { name: 'nes', pieces: 575, gravity: true, level: 18 });
    reportMean(
      '  points in 575 pieces from level 18',
      games.map(({ score }) => score),
      1_150_000,
    );
    reportMean('  tetris rate, %', quadRates(games), 60);
  },
  async arcade() {
    const games = await playSeeds(20, { name: 'arcade', pieces: 1000, gravity: true });
    reportMean(
      '  games with the top grade, %',
      games.map(({ grade }) => (grade === 'Gm' ? 100 : 0)),
      50,
    );
    reportMean(
      '  points',
      games.map(({ score }) => score),
    );
  },
  async course() {
    const games = await playSeeds(10, { name: 'course', pieces: 1000 });
    reportMean(
      '  points a line, where singles pay 1',
      games.map(({ score, lines }) => score / lines),
    );
    reportMean('  tetris rate, %', quadRates(games));
  },
  async classics() {
    const names = ['wide', 'course', 'pivot', 'tetrix', 'console'] as const;
    const games = await playAll(names.map((name) => ({ name, seed: 1, pieces: 100_000 })));
    for (const [index, { pieces }] of games.entries()) {
      report(`${names[index]}: pieces without topping out`, pieces, '', { atLeast: 100_000 });
    }
  },
};

if (process.send) serveJobs();
else await runParts(PARTS);
