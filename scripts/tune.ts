// `npm run tune -- STYLE [GENERATIONS] [NODES]`: improves one style in src/bot/weights.json by an evolution strategy.
import { readFileSync, writeFileSync } from 'node:fs';
import { type Style, weightsOf } from '../src/bot/weights.ts';
import { createRandom, draw } from '../src/engine/random.ts';
import { TRIALS } from './trials.ts';

const FILE = 'src/bot/weights.json';
/** The benchmarks report on seeds below this. */
const FIRST_SEED = 1000;
const PAIRS = 16;
/** A trial moves each weight by about this part of itself. */
const SPREAD = 0.3;
/** A generation follows this part of the trials' advice. */
const RATE = 0.6;

type Styles = Record<Style, Record<string, number>>;
const readStyles = (): Styles => JSON.parse(readFileSync(FILE, 'utf8'));

const style = process.argv[2] as Style;
if (!Object.hasOwn(TRIALS, style)) {
  console.error(`Name the style to tune: ${Object.keys(TRIALS).join(', ')}.`);
  process.exit(2);
}
const { trial } = TRIALS[style];
const generations = Number(process.argv[3] ?? 40);
const nodes = Number(process.argv[4] ?? TRIALS[style].nodes);
const names = Object.keys(readStyles()[style]);
let mean = Object.values(readStyles()[style]);
// Each run starts from other weights, and so plays other games.
const firstSeed = FIRST_SEED + 1000 * (mean.reduce((sum, weight) => sum + Math.abs(weight), 0) % 1000);
const random = createRandom(firstSeed, 'pieces');
const named = (values: number[]): Record<string, number> =>
  Object.fromEntries(names.map((name, index) => [name, Math.round(values[index]) | 0]));

const history: number[][] = [];
for (let generation = 0; generation < generations; generation++) {
  // Each random nudge is tried both ways on the same pieces, and counts by how much better one way did.
  const steps = mean.map(
    (weight, index) => 3 + SPREAD * Math.abs(weight) * (names[index].startsWith('safe') ? 0.4 : 1),
  );
  const pairs = Array.from({ length: PAIRS }, (_, pair) => {
    const seed = firstSeed + generation * PAIRS + pair;
    const nudge = steps.map((step) => (draw(random, 2) ? step : -step));
    const [up, down] = [1, -1].map((sign) =>
      trial(weightsOf(named(mean.map((weight, index) => weight + sign * nudge[index]))), seed, nodes),
    );
    return { nudge, lead: up - down, level: (up + down) / 2 };
  });
  const leads = pairs.reduce((sum, { lead }) => sum + Math.abs(lead), Number.EPSILON);
  mean = mean.map((weight, at) =>
    pairs.reduce((sum, { nudge, lead }) => sum + (RATE * lead * nudge[at]) / leads, weight),
  );
  // Each generation's weights wander with the luck of its games, so the result is the average of the later half.
  history.push(mean);
  const later = history.slice(history.length >> 1);
  const average = mean.map((_, at) => later.reduce((sum, weights) => sum + weights[at], 0) / later.length);
  writeFileSync(FILE, `${JSON.stringify({ ...readStyles(), [style]: named(average) }, null, 2)}\n`);
  console.log(`generation ${generation + 1}: ${(pairs.reduce((sum, { level }) => sum + level, 0) / PAIRS).toFixed(3)}`);
}
