import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { lessonExercise } from '../../../coach/exercises/lesson.ts';
import type { Lesson } from '../../../coach/lessons/course.ts';
import { LESSONS } from '../../../coach/lessons/course.ts';
import type { Game } from '../../../engine/state.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import { practiceWords } from '../../../i18n/practice.ts';
import { goalText } from '../../../present/coaching.ts';
import type { Figure } from '../../../present/figures.ts';
import { lessonsStore, withSolved } from '../../../records/lessons.ts';
import { Attempt } from '../../../session/attempt.ts';
import type { ScreenProps } from '../../platform/router.ts';
import { useServices, useStored } from '../../services/context.ts';
import { language, say } from '../../ui/language.ts';
import boardScreenStyles from './board/board-screen.module.css';
import { BoardScreen, useFollowing } from './board/board-screen.tsx';
import { useDeviceFor } from './board/device.ts';
import { Keystrokes } from './board/keystrokes.tsx';
import type { Tool } from './board/tools.tsx';
import { AGAIN, BULB } from './board/tools.tsx';
import { Verdict } from './board/verdict.tsx';
import { LessonList } from './lesson-list.tsx';
import styles from './lessons.module.css';

/** `arg` is a lesson's id, or empty for the list. */
export default function Lessons({ arg }: ScreenProps): JSX.Element {
  const lesson = LESSONS.find(({ id }) => id === arg.toLowerCase());
  return lesson ? <LessonBoard key={lesson.id} lesson={lesson} /> : <LessonList isUnknown={arg !== ''} />;
}

function LessonBoard({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const { notices, router, settings } = useServices();
  const lessons = useStored(lessonsStore);
  const attempt = useMemo(() => new Attempt(lessonExercise(lesson), settings.peek().handling), []);
  const { practice, standing } = attempt;
  const [isSolved, hasEnded] = [standing.kind === 'solved', standing.kind !== 'going'];
  const step = (!hasEnded && attempt.step) || undefined;
  const onFrame = useFollowing(practice);
  const words = say(lessonWords);
  useLayoutEffect(() => void (isSolved && lessons.update((now) => withSolved(now, lesson.id))), [isSolved]);

  const deviceFor = useDeviceFor();
  const showHint = (): void => void (attempt.hint(deviceFor(practice.game.rules)) && notices.notify(words.rewound));
  const number = LESSONS.indexOf(lesson) + 1;
  const following = LESSONS.at(number);
  const retry = (): void => attempt.rewind();
  const goOn = isSolved ? () => router.go(following ? `lessons/${following.id}` : 'lessons', 'replace') : retry;
  const tools: Tool[] = [
    { label: say(practiceWords).hint, icon: BULB, code: 'KeyH', isDisabled: isSolved, run: showHint },
    { label: words.again, icon: AGAIN, code: settings.value.keys.retry[0], run: retry },
  ];
  const { title, text } = words.lessons[lesson.id];
  const verdict = hasEnded && (
    <Verdict
      text={isSolved ? words.solved : words.missed}
      isSolved={isSolved}
      action={!isSolved ? words.again : following ? words.next : words.all}
      onGo={goOn}
    />
  );
  return (
    <BoardScreen
      board={practice}
      {...{ title, tools, figures, onFrame }}
      step={step}
      isSeated={!hasEnded}
      onRetry={retry}
      overlay={verdict}
    >
      <div class={`${boardScreenStyles.card} ${styles.brief}`}>
        <div>
          <p>
            <span class="quiet">{words.number(number, LESSONS.length)}</span>
            <b>{words.goal(goalText(lesson.goal, language.value))}</b>
          </p>
          <p>{text}</p>
        </div>
      </div>
      <div class={styles.keys} data-part="lesson-keys" role="status">
        {step && <Keystrokes rules={practice.game.rules} keys={step.keys} />}
      </div>
    </BoardScreen>
  );
}

function figures({ lines }: Game): Figure[] {
  return [['lines', String(lines)]];
}
