import type { JSX } from 'preact';
import { CHAPTERS, LESSONS, type Lesson } from '../../../coach/lessons/course.ts';
import { lessonRules } from '../../../coach/lessons/lesson.ts';
import { parseBoard } from '../../../engine/board.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import { lessonsStore } from '../../../records/lessons.ts';
import { BoardPicture } from '../../game/board/picture.tsx';
import { useServices, useStored } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useEnter } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { TICK } from './board/tools.tsx';
import styles from './learn.module.css';
import { nextLesson, solvedCount } from './next.tsx';

/** `isUnknown` says that a link named a lesson that is not there. */
export function LessonList({ isUnknown }: { readonly isUnknown: boolean }): JSX.Element {
  const { router } = useServices();
  const lessons = useStored(lessonsStore).current.value;
  const words = say(lessonWords);
  const done = solvedCount(lessons);
  const next = nextLesson(lessons);
  const carryOn = (): void => router.go(next ? `lessons/${next.id}` : 'puzzles');
  useEnter(carryOn);
  const action = (
    <Button isPrimary hint="Enter" onClick={carryOn}>
      {!next ? words.toPuzzles : done > 0 ? words.carryOn : words.start}
    </Button>
  );
  return (
    <Page title={words.title} back="learn" actions={action}>
      {isUnknown && <p role="status">{words.unknown}</p>}
      <div class={styles.intro}>
        <p>{words.intro}</p>
        <label class="quiet">
          <progress value={done} max={LESSONS.length} />
          {words.progress(done, LESSONS.length)}
        </label>
      </div>
      {CHAPTERS.map((chapter) => (
        <section class={styles.chapter}>
          <h2>{words.chapters[chapter]}</h2>
          <ul>
            {LESSONS.filter((lesson) => lesson.chapter === chapter).map((lesson) => (
              <li>
                <LessonLink lesson={lesson} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Page>
  );
}

function LessonLink({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const lessons = useStored(lessonsStore);
  const words = say(lessonWords);
  const rules = lessonRules(lesson);
  return (
    <a href={`#/lessons/${lesson.id}`}>
      <BoardPicture rules={rules} board={parseBoard(rules.field, lesson.board)} cell={13} rows={7} />
      <span>
        <span class="quiet">{LESSONS.indexOf(lesson) + 1}</span> {words.lessons[lesson.id].title}
      </span>
      {lessons.current.value.solved.includes(lesson.id) && (
        <span class={styles.tick} role="img" aria-label={words.solved}>
          <Icon path={TICK} />
        </span>
      )}
    </a>
  );
}
