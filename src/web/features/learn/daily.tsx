import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dailyWords } from '../../../i18n/daily.ts';
import { gameWords } from '../../../i18n/game.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import { puzzleWords } from '../../../i18n/puzzles.ts';
import { webWords } from '../../../i18n/web.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { entryFigure } from '../../../present/hall.ts';
import { DAY_MS, dayOf } from '../../../records/streak.ts';
import {
  DAILY_RATINGS,
  dailySeries,
  dailyWishes,
  finishedPuzzleDays,
  isDayOpen,
} from '../../../session/puzzles/series.ts';
import { useDaily, usePuzzleProgress } from '../../game/daily.ts';
import type { ScreenProps } from '../../platform/router.ts';
import { useAllServices, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useEnter } from '../../ui/hooks.ts';
import { CLOSE, Icon } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import { TICK } from './board/tools.tsx';
import styles from './learn.module.css';
import { SeriesBoard } from './puzzles/board.tsx';
import { usePuzzleServices } from './puzzles/services.ts';

/** The day's page or, at `#/daily/DATE`, that day's puzzles while they are open. */
export default function DailyScreen({ arg }: ScreenProps): JSX.Element {
  const { id } = useAllServices().players.current.value;
  const progress = usePuzzleProgress();
  const isOpen = useMemo(() => isDayOpen(progress, arg, Date.now()), [arg, id]);
  return isOpen ? <DailyPuzzles key={`${id}/${arg}`} day={arg} /> : <Today />;
}

function DailyPuzzles({ day }: { readonly day: string }): JSX.Element {
  const { router } = useServices();
  const { keeper, find } = usePuzzleServices();
  const words = say(dailyWords);
  const series = useMemo(() => dailySeries(keeper, find, day), []);
  const numberOf = (id: string): number => 1 + dailyWishes(day).findIndex(({ theme }) => id.startsWith(theme));
  return (
    <SeriesBoard
      title={words.puzzles}
      {...{ keeper, series }}
      place={({ task }) => words.number(numberOf(task.id), DAILY_RATINGS.length)}
      onEnd={() => router.go('daily', 'replace')}
    />
  );
}

function Today(): JSX.Element {
  const { games, router, ruleSets } = useServices();
  const words = say(dailyWords);
  const { today, sprints, streak } = useDaily();
  const progress = usePuzzleProgress();
  const selection = ruleSets.selection.value;
  const best = sprints.find(({ table }) => table.rules === selection.rules.name);
  const results = progress.days[today] ?? [];
  const isLeft = (day: string): boolean =>
    isDayOpen(progress, day, Date.now()) && !finishedPuzzleDays(progress).includes(day);
  const yesterday = dayOf(Date.parse(today) - DAY_MS);
  const sprint = (): void => games.playSelection({ ...selection, mode: 'daily', seed: null });
  const solve = (day = today): void => router.go(`daily/${day}`);
  const isSprintNext = sprints.length === 0 || !isLeft(today);
  useEnter(isSprintNext ? sprint : solve);
  const main = { isPrimary: true, hint: 'Enter' };
  return (
    <Page title={words.title}>
      <div class={styles.intro}>
        <h2>{streak === null ? today : `${words.streak(streak)} · ${today}`}</h2>
        <p class="quiet">{words.intro}</p>
      </div>
      <div class={styles.day}>
        <Section title={words.sprint}>
          <p>
            {words.sprintPitch(rulesTitle(selection.rules.name, say(gameWords)))}
            {best && <b>{` · ✓ ${entryFigure(best)}`}</b>}
          </p>
          <Button {...(isSprintNext && main)} onClick={sprint}>
            {best ? say(gameWords).again : say(webWords).play}
          </Button>
        </Section>
        <Section title={words.puzzles}>
          <ol>
            {dailyWishes(today).map(({ theme }, index) => (
              <li>
                {say(puzzleWords).themes[theme]}
                {index < results.length && (
                  <span role="img" aria-label={say(puzzleWords)[results[index] ? 'solved' : 'missed']}>
                    <Icon path={results[index] ? TICK : CLOSE} />
                  </span>
                )}
              </li>
            ))}
          </ol>
          {isLeft(today) ? (
            <Button {...(!isSprintNext && main)} onClick={solve}>
              {say(lessonWords)[results.length > 0 ? 'carryOn' : 'start']}
            </Button>
          ) : (
            <b>{words.puzzlesDone(results.filter(Boolean).length, results.length)}</b>
          )}
          {isLeft(yesterday) && <Button onClick={() => solve(yesterday)}>{words.finishYesterday}</Button>}
        </Section>
      </div>
    </Page>
  );
}
