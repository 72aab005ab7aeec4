import type { JSX } from 'preact';
import type { Lesson } from '../../../coach/lessons/course.ts';
import { LESSONS } from '../../../coach/lessons/course.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import type { LessonProgress } from '../../../records/lessons.ts';
import { lessonsStore } from '../../../records/lessons.ts';
import { useStored } from '../../services/context.ts';
import { say } from '../../ui/language.ts';

export function nextLesson({ solved }: LessonProgress): Lesson | undefined {
  return LESSONS.find(({ id }) => !solved.includes(id));
}

/** The home screen's line about the lessons. */
export default function NextLesson(): JSX.Element {
  const lessons = useStored(lessonsStore);
  const lesson = nextLesson(lessons.current.value);
  return (
    <>{lesson ? say(lessonWords).nextLesson(say(lessonWords).lessons[lesson.id].title) : say(lessonWords).allSolved}</>
  );
}
