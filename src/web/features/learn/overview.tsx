import type { JSX } from 'preact';
import { LESSONS } from '../../../coach/lessons/course.ts';
import { challengeWords } from '../../../i18n/challenges.ts';
import { dailyWords } from '../../../i18n/daily.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import { practiceWords } from '../../../i18n/practice.ts';
import { puzzleWords } from '../../../i18n/puzzles.ts';
import { webWords } from '../../../i18n/web.ts';
import { lessonsStore } from '../../../records/lessons.ts';
import { usePuzzleProgress } from '../../game/daily.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { useServices, useStored } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useEnter } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import styles from './learn.module.css';
import { solvedCount, useNext } from './next.tsx';
import { drillWords, exerciseWords, learnWords } from './words.ts';

/** The places of the Learn area, in the order in which a player grows into them. A line here lists another. */
function usePlaces(): (readonly [screen: string, title: string, caption: string])[] {
  const { pitches } = say(learnWords);
  const solved = solvedCount(useStored(lessonsStore).current.value);
  const { rating, rated } = usePuzzleProgress();
  return [
    ['lessons', say(lessonWords).title, say(lessonWords).progress(solved, LESSONS.length)],
    ['puzzles', say(puzzleWords).title, rated > 0 ? say(puzzleWords).rating(rating) : pitches.puzzles],
    ['puzzles/run', say(puzzleWords).run, pitches.run],
    ['daily', say(dailyWords).title, pitches.daily],
    ['learn/openers', say(exerciseWords).openersTitle, pitches.openers],
    ['challenges', say(challengeWords).title, say(challengeWords).pitch],
    ['drill', say(drillWords).title, pitches.drill],
    ['practice', say(practiceWords).title, pitches.practice],
  ];
}

/** The one thing to do next, and under it the rest. `isUnknown` says that a link named something that is not there. */
export function Overview({ isUnknown }: { readonly isUnknown: boolean }): JSX.Element {
  const { router } = useServices();
  const words = say(learnWords);
  const { path, title, text } = useNext();
  const start = (): void => router.go(path);
  useEnter(start);
  return (
    <Page title={say(webWords).places.learn}>
      {isUnknown && <p role="status">{say(lessonWords).unknown}</p>}
      <section class={`section ${styles.next}`}>
        <h2>{say(lessonWords).nextLesson(title)}</h2>
        <p>{text}</p>
        <Button isPrimary hint="Enter" onClick={start}>
          {say(lessonWords).start}
        </Button>
      </section>
      <div class={styles.places}>
        {usePlaces().map(([screen, name, caption]) => (
          <ScreenLink class="button captioned" to={screen}>
            {name}
            <small>{caption}</small>
          </ScreenLink>
        ))}
      </div>
      <div class={styles.reading}>
        {Object.entries(words.reading).map(([screen, name]) => (
          <ScreenLink class="quiet" to={screen}>
            {name}
          </ScreenLink>
        ))}
      </div>
    </Page>
  );
}
