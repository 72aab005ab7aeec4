import uPlot from 'uplot';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { reviewWords } from '../../../i18n/review.ts';
import { formatNumber, formatTime } from '../../../present/figures.ts';
import { formatDay } from '../../../present/hall.ts';
import { accuracyText } from '../../../present/review.ts';
import type { Entry } from '../../../records/entry.ts';
import { ranksAbove } from '../../../records/standing.ts';
import { rankedFigure } from '../../../records/table.ts';
import type { TableProgress } from '../../services/tables.ts';
import { chartStyle, legendOf, mountChart } from '../../ui/chart.ts';
import { say } from '../../ui/language.ts';

const HEIGHT = 260;
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 36_000].map((seconds) => seconds * 1000);

/** Draws each game as a dot, in the order played, under the line of the best so far. Returns its undoing. */
export function drawProgress(box: HTMLElement, { entries, earlierBest }: TableProgress): () => void {
  const words = say(hallPageWords);
  const ranked = rankedFigure(entries[0].table);
  const isTime = ranked === 'time';
  const figureOf = ({ result }: Entry): number => (isTime ? result.time : result.score);
  const leaders: Entry[] = [];
  for (const entry of entries) {
    const leader = leaders.at(-1) ?? earlierBest;
    leaders.push(leader && ranksAbove(leader, entry) ? leader : entry);
  }
  const [figures, bests] = [entries.map(figureOf), leaders.map(figureOf)];
  const largest = [...figures, ...bests].reduce((a, b) => Math.max(a, b));

  const { quiet, accent, axis, gridAxis } = chartStyle(box);
  const text = (figure: number, digits: number): string => (isTime ? formatTime(figure, digits) : formatNumber(figure));
  const caption = (entry: Entry): string =>
    (ranked === 'grade' ? `${entry.result.grade} · ` : '') + text(figureOf(entry), 3);

  const options: Omit<uPlot.Options, 'width'> = {
    height: HEIGHT,
    scales: { x: { time: false, range: [0.5, entries.length + 0.5] } },
    axes: [
      { ...axis, size: 28, incrs: WHOLE_STEPS },
      {
        ...gridAxis,
        size: 18 + 7 * text(largest, 0).length,
        incrs: isTime ? TIME_STEPS : WHOLE_STEPS,
        values: (_, ticks) => ticks.map((tick) => text(tick, 0)),
      },
    ],
    series: [
      { label: say(hallWords).date, value: legendOf(entries.map(({ date }) => formatDay(date))) },
      {
        label: words.eachGame,
        value: legendOf(entries.map(caption)),
        stroke: quiet,
        paths: () => null,
        points: { show: true, size: entries.length > 300 ? 2 : 6, fill: quiet },
      },
      {
        label: words.bestSoFar,
        value: legendOf(leaders.map(caption)),
        stroke: accent,
        width: 2,
        paths: uPlot.paths.stepped?.({ align: 1 }),
        points: { show: false },
      },
    ],
  };
  return mountChart(box, options, [entries.map((_, index) => index + 1), figures, bests]);
}

/** Draws each reviewed game, in the order played. Returns its undoing. */
export function drawAccuracy(box: HTMLElement, points: readonly { date: number; accuracy: number }[]): () => void {
  const { accent, axis, gridAxis } = chartStyle(box);
  const options: Omit<uPlot.Options, 'width'> = {
    height: 150,
    scales: {
      x: { time: false, range: [0.5, points.length + 0.5] },
      y: { range: (_, least) => [Math.max(0, Math.floor(least / 10 - 0.5) * 10), 100] },
    },
    axes: [
      { ...axis, show: false },
      { ...gridAxis, size: 36 },
    ],
    series: [
      { label: say(hallWords).date, value: legendOf(points.map(({ date }) => formatDay(date))) },
      {
        label: say(reviewWords).accuracy,
        value: legendOf(points.map(({ accuracy }) => accuracyText(accuracy))),
        stroke: accent,
        width: 2,
        points: { fill: accent },
      },
    ],
  };
  return mountChart(box, options, [points.map((_, index) => index + 1), points.map(({ accuracy }) => accuracy)]);
}
