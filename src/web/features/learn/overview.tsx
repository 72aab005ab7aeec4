import type { JSX } from 'preact';
import { CHAPTERS, LESSONS, type Lesson } from '../../../coach/lessons/course.ts';
import { lessonRules } from '../../../coach/lessons/lesson.ts';
import { parseBoard } from '../../../engine/board.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import { webWords } from '../../../i18n/web.ts';
import { lessonsStore } from '../../../records/lessons.ts';
import { BoardPicture } from '../../game/board/picture.tsx';
import { ScreenLink } from '../../game/feature.tsx';
import { useServices, useStored } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useEnter } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Exercises } from './exercises.tsx';
import styles from './learn.module.css';
import { nextLesson } from './next-lesson.tsx';
import { learnWords } from './words.ts';

const TICK = 'M5 13l4 4L19 7';

/** The Learn area: its places, and then the lessons. `isUnknown` says that a link named something that is not there. */
export function Overview({ isUnknown }: { readonly isUnknown?: boolean }): JSX.Element {
  const { router } = useServices();
  const lessons = useStored(lessonsStore);
  const words = say(lessonWords);
  const done = LESSONS.filter(({ id }) => lessons.current.value.solved.includes(id)).length;
  const next = nextLesson(lessons.current.value);
  const carryOn = (): void => router.go(next ? `lessons/${next.id}` : 'practice');
  useEnter(carryOn);
  const action = (
    <Button isPrimary hint="Enter" onClick={carryOn}>
      {!next ? words.toPractice : done > 0 ? words.carryOn : words.start}
    </Button>
  );
  return (
    <Page title={say(webWords).places.learn} actions={action}>
      {isUnknown && <p role="status">{words.unknown}</p>}
      <div class={styles.places}>
        {Object.entries(say(learnWords)).map(([screen, { title, pitch }]) => (
          <ScreenLink class="button captioned" to={screen}>
            {title}
            <small>{pitch}</small>
          </ScreenLink>
        ))}
      </div>
      <Exercises />
      <div class={styles.intro}>
        <h2>{words.title}</h2>
        <p>{words.intro}</p>
        <label class="quiet">
          <progress value={done} max={LESSONS.length} />
          {words.progress(done, LESSONS.length)}
        </label>
      </div>
      {CHAPTERS.map((chapter) => (
        <section class={styles.chapter}>
          <h3>{words.chapters[chapter]}</h3>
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
