import type uPlot from 'uplot';
import type { Review } from '../../../../coach/review.ts';
import { gameWords } from '../../../../i18n/game.ts';
import { reviewWords } from '../../../../i18n/review.ts';
import { formatTime } from '../../../../present/figures.ts';
import { chartStyle, legendOf, mountChart } from '../../../ui/chart.ts';
import { say } from '../../../ui/language.ts';

/** Draws the stack's height and the pace over the game, with a dot on each mistake. Returns its undoing. */
export function drawCourse(box: HTMLElement, { rules, series, mistakes }: Review): () => void {
  const words = say(reviewWords);
  const { figures } = say(gameWords);
  const { quiet, accent, axis, gridAxis } = chartStyle(box);
  const { seconds, heights, paces } = series;
  const clock = (second: number): string => formatTime(second * 1000, 0);
  const options: Omit<uPlot.Options, 'width'> = {
    height: 190,
    scales: {
      x: { time: false },
      // A stack can pass the top of the field, and a dot there needs room too.
      y: { range: (_, __, most) => [0, Math.max(rules.field.height, most + 1)] },
      pace: { range: (_, __, most) => [0, most * 1.1] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        incrs: [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600],
        values: (_, ticks) => ticks.map(clock),
      },
      { ...gridAxis, size: 30, stroke: accent },
      { ...axis, size: 40, scale: 'pace', side: 1 },
    ],
    series: [
      { label: figures.time, value: legendOf(seconds.map(clock)) },
      {
        label: words.height,
        value: legendOf(heights.map(String)),
        stroke: accent,
        fill: `${accent}22`,
        width: 2,
        points: { show: true, size: 9, fill: accent, filter: mistakes.map(({ index }) => index) },
      },
      {
        label: figures.pace,
        value: legendOf(paces.map((pace) => pace.toFixed(2))),
        scale: 'pace',
        stroke: quiet,
        points: { show: false },
      },
    ],
  };
  return mountChart(box, options, [seconds, heights, paces]);
}
