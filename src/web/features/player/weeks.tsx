import { useMutation } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { reviewWords } from '../../../i18n/review.ts';
import { formatDay } from '../../../present/hall.ts';
import { type Measure, type Week, weeksOf } from '../../../present/progress.ts';
import { accuracyStore } from '../../../records/accuracy.ts';
import type { Entry } from '../../../records/entry.ts';
import { useAllServices, useStored } from '../../services/context.ts';
import { LEAST_PIECES, reviewGame } from '../../services/reviews.ts';
import { Button } from '../../ui/button.tsx';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import styles from './player.module.css';
import { playerPageWords } from './words.ts';

/** How many games one press reviews. */
const AT_A_TIME = 10;

const FORMATS: Readonly<Record<Measure, (value: number) => string>> = {
  speed: (value) => value.toFixed(2),
  attack: (value) => value.toFixed(1),
  accuracy: (value) => `${value.toFixed(0)}%`,
};

export function Weeks({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  const accuracies = useStored(accuracyStore).current.value;
  const weeks = useMemo(() => weeksOf(entries, accuracies, Date.now()), [entries, accuracies]);
  const unreviewed = entries
    .filter(({ id, date, result }) => date >= weeks[0].monday && !accuracies.has(id) && result.pieces >= LEAST_PIECES)
    .sort((a, b) => b.date - a.date);
  return (
    <Section title={say(playerPageWords).weeks(weeks.length)}>
      <div class={styles.charts}>
        <Chart weeks={weeks} measure="speed" />
        <Chart weeks={weeks} measure="attack" />
        <Chart weeks={weeks} measure="accuracy">
          {unreviewed.length > 0 && <ReviewButton entries={unreviewed.slice(0, AT_A_TIME)} />}
        </Chart>
      </div>
    </Section>
  );
}

interface ChartProps {
  readonly weeks: readonly Week[];
  readonly measure: Measure;
  readonly children?: JSX.Element | false;
}

/** A column for each week, under the latest figure and its change since the first. */
function Chart({ weeks, measure, children }: ChartProps): JSX.Element {
  const words = say(playerPageWords);
  const format = FORMATS[measure];
  const known = weeks.flatMap((week) =>
    week[measure] === null ? [] : { day: formatDay(week.monday), value: week[measure] },
  );
  const [first, last] = [known[0], known.at(-1)];
  const most = Math.max(...known.map(({ value }) => value)) || 1;
  const change = last && last !== first ? last.value - first.value : null;
  const label = words.byWeek(
    words.measures[measure],
    known.map(({ day, value }) => `${day} ${format(value)}`).join(', '),
  );
  return (
    <div class={styles.chart}>
      <h3>{words.measures[measure]}</h3>
      {!last && <p class="quiet">{words.needs[measure]}</p>}
      {last && (
        <>
          <p>
            <strong>{format(last.value)}</strong> <span class="quiet">{words.units[measure]}</span>{' '}
            {change !== null && (
              <b class={change > 0 ? styles.better : 'quiet'} title={words.since(first.day)}>
                {(change < 0 ? '−' : '+') + format(Math.abs(change))}
              </b>
            )}
          </p>
          <div class={styles.columns} role="img" aria-label={label}>
            {weeks.map(({ monday, [measure]: value }) =>
              value === null ? (
                <i />
              ) : (
                <i title={`${formatDay(monday)}: ${format(value)}`} style={{ height: `${(100 * value) / most}%` }} />
              ),
            )}
          </div>
          <p class={styles.axis}>
            <span>{formatDay(weeks[0].monday)}</span> <span>{words.thisWeek}</span>
          </p>
        </>
      )}
      {children}
    </div>
  );
}

/** Accuracy takes a search of every placement, so it is worked out only when asked for. */
function ReviewButton({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  const services = useAllServices();
  const words = say(reviewWords);
  const leaving = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => leaving.abort(), []);
  const reviewing = useMutation({
    async mutationFn() {
      for (const { id } of entries)
        await reviewGame(services, { id, replay: await services.replays.load(id), seat: 0 }, leaving.signal);
    },
    onError: services.notices.report,
  });
  return (
    <Button disabled={reviewing.isPending} onClick={reviewing.mutate}>
      {reviewing.isPending ? words.working : words.reviewMore(entries.length)}
    </Button>
  );
}
