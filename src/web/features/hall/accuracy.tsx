import { useMutation } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { reviewWords } from '../../../i18n/review.ts';
import { accuracyText } from '../../../present/review.ts';
import { accuracyStore } from '../../../records/accuracy.ts';
import type { Entry } from '../../../records/entry.ts';
import { useAllServices, useServices, useStored } from '../../services/context.ts';
import { LEAST_PIECES, reviewGame } from '../../services/reviews.ts';
import { Button } from '../../ui/button.tsx';
import { useLazy } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import styles from './hall.module.css';

/** How many games one press reviews. */
const AT_A_TIME = 10;

/** The accuracy of the history's games over time. `entries` are newest first. */
export function AccuracyOverTime({ entries }: { readonly entries: readonly Entry[] }): JSX.Element | null {
  const { settings } = useServices();
  const accuracies = useStored(accuracyStore);
  const services = useAllServices();
  const words = say(reviewWords);
  const known = accuracies.current.value;
  const points = entries
    .flatMap(({ id, date }) => (known.has(id) ? { date, accuracy: known.get(id) ?? 0 } : []))
    .reverse();
  const waiting = entries
    .filter(({ id, result }) => !known.has(id) && result.pieces >= LEAST_PIECES)
    .slice(0, AT_A_TIME);
  const leaving = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => leaving.abort(), []);
  const reviewing = useMutation({
    async mutationFn() {
      for (const { id } of waiting)
        await reviewGame(services, { id, replay: await services.replays.load(id), seat: 0 }, leaving.signal);
    },
    onError: services.notices.report,
  });

  const box = useRef<HTMLDivElement>(null);
  const chart = useLazy(() => import('./chart.ts'));
  useLayoutEffect(
    () => (box.current ? chart?.drawAccuracy(box.current, points) : undefined),
    [chart, JSON.stringify(points), settings.isLight.value, language.value],
  );
  if (points.length + waiting.length < 2) return null;
  const [first, last] = [0, -1].map((at) => accuracyText(points.at(at)?.accuracy ?? 0));
  return (
    <Section title={words.accuracy}>
      {points.length > 1 && (
        <div
          ref={box}
          class={styles.accuracyChart}
          role="img"
          aria-label={words.overTime(points.length, first, last)}
        />
      )}
      {waiting.length > 0 && (
        <div class="row">
          <Button disabled={reviewing.isPending} onClick={reviewing.mutate}>
            {reviewing.isPending ? words.working : words.reviewMore(waiting.length)}
          </Button>
        </div>
      )}
    </Section>
  );
}
