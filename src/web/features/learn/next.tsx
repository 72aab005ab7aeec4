import type { JSX } from 'preact';
import { LESSONS, type Lesson } from '../../../coach/lessons/course.ts';
import { challengeWords } from '../../../i18n/challenges.ts';
import { dailyWords } from '../../../i18n/daily.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import { puzzleWords } from '../../../i18n/puzzles.ts';
import { bestIn, challengesStore } from '../../../records/challenges.ts';
import { type LessonProgress, lessonsStore } from '../../../records/lessons.ts';
import { resultsOf, trainingStore } from '../../../records/training.ts';
import { finishedPuzzleDays } from '../../../session/puzzles/series.ts';
import { usePuzzleProgress, useToday } from '../../game/daily.ts';
import { useAllServices, useStored } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { exerciseWords, learnWords } from './words.ts';

export function nextLesson({ solved }: LessonProgress): Lesson | undefined {
  return LESSONS.find(({ id }) => !solved.includes(id));
}

export function solvedCount({ solved }: LessonProgress): number {
  return LESSONS.filter(({ id }) => solved.includes(id)).length;
}

/** The one thing to do next: a lesson, then the day's puzzles, then an opener or a challenge never tried, and then rated puzzles. */
export function useNext(): { readonly path: string; readonly title: string; readonly text: string } {
  const lesson = nextLesson(useStored(lessonsStore).current.value);
  const training = useStored(trainingStore).current.value;
  const progress = usePuzzleProgress();
  const today = useToday();
  const opener = Object.entries(say(exerciseWords).openers).find(
    ([name]) => resultsOf(training, `opener/${name}`).tries === 0,
  );
  const [bests, player] = [useStored(challengesStore).current.value, useAllServices().players.current.value.id];
  const challenge = Object.entries(say(challengeWords).challenges).find(([id]) => bestIn(bests, player, id) === 0);
  const { pitches } = say(learnWords);
  if (lesson) return { path: `lessons/${lesson.id}`, ...say(lessonWords).lessons[lesson.id] };
  if (!finishedPuzzleDays(progress).includes(today)) {
    return { path: `daily/${today}`, title: say(dailyWords).puzzles, text: pitches.dailyPuzzles };
  }
  if (opener) return { path: `learn/opener/${opener[0]}`, ...opener[1] };
  if (challenge) return { path: `challenges/${challenge[0]}`, ...challenge[1] };
  return { path: 'puzzles', title: say(puzzleWords).title, text: pitches.puzzles };
}

/** The home screen's line about it. */
export default function NextLesson(): JSX.Element {
  return <>{say(lessonWords).nextLesson(useNext().title)}</>;
}
