import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Review } from '../../../../coach/review.ts';
import { gameWords } from '../../../../i18n/game.ts';
import { reviewWords } from '../../../../i18n/review.ts';
import type { Setup } from '../../../../modes/setup.ts';
import { accuracyText, contributionRows, gradeCounts, timeRows } from '../../../../present/review.ts';
import { useFeatures } from '../../../game/feature.tsx';
import { useServices } from '../../../services/context.ts';
import { useScrollRestore } from '../../../ui/hooks.ts';
import { language, say } from '../../../ui/language.ts';
import { Section } from '../../../ui/page.tsx';
import { drawCourse } from './chart.ts';
import gradesStyles from './grades.module.css';
import { MistakeCard } from './mistake.tsx';
import styles from './review.module.css';

export function Findings({ review, setup }: { readonly review: Review; readonly setup: Setup }): JSX.Element {
  const { settings } = useServices();
  const words = say(reviewWords);
  const { rules, series, mistakes } = review;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (box.current ? drawCourse(box.current, review) : undefined),
    [settings.isLight.value, language.value],
  );
  useScrollRestore(true);
  if (series.heights.length < 2) return <p class="empty">{words.tooShort}</p>;
  return (
    <>
      <Section title={words.course}>
        <div class={styles.accuracy}>
          <p>
            <strong>{accuracyText(review.accuracy)}</strong> {words.accuracy}
          </p>
          <ul>
            {gradeCounts(review).map(([grade, count]) => (
              <li class={gradesStyles.grade} data-grade={grade}>
                {words.grades[grade]} <b>{count}</b>
              </li>
            ))}
          </ul>
        </div>
        <div
          ref={box}
          class={styles.reviewChart}
          role="img"
          aria-label={words.chart(series.heights.reduce((a, b) => Math.max(a, b)))}
        />
      </Section>
      <p class="quiet">{mistakes.length > 0 ? words.costliest : words.flawless}</p>
      <div class={styles.mistakes}>
        {mistakes.map((mistake) => (
          <MistakeCard rules={rules} mistake={mistake} />
        ))}
      </div>
      <div class={styles.reviewTables}>
        <TimeUse review={review} />
        <Contributions rows={contributionRows(review, setup, language.value)} />
      </div>
    </>
  );
}

function TimeUse({ review }: { readonly review: Review }): JSX.Element {
  const { routes } = useFeatures();
  const words = say(reviewWords);
  return (
    <Section title={words.time}>
      <dl class={styles.timeUse}>
        {timeRows(review, language.value).map(({ label, time, share }) => (
          <div style={{ '--share': share }}>
            <dt>{label}</dt>
            <dd>
              {time} <span class="quiet">{Math.round(100 * share)}%</span>
            </dd>
          </div>
        ))}
      </dl>
      <p class="quiet">
        {say(gameWords).figures.finesse} {review.extraPresses}
        {'drill' in routes && (
          <>
            {' · '}
            <a href="#/drill">{words.toDrill}</a>
          </>
        )}
      </p>
    </Section>
  );
}

function Contributions({ rows: [header, ...rows] }: { readonly rows: readonly string[][] }): JSX.Element | null {
  const { title, help } = say(reviewWords).contributions;
  if (!header) return null;
  return (
    <Section title={title}>
      <table class={`table ${styles.contributions}`}>
        <thead>
          <tr>{header.map((text) => (text ? <th>{text}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {rows.map(([name, ...counts]) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {counts.map((count) => (
                <td>{count}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{help}</p>
    </Section>
  );
}
