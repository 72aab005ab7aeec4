import { keyboardFor } from '../../coach/device.ts';
import { lessonExercise } from '../../coach/exercises/lesson.ts';
import { LESSONS, type Lesson } from '../../coach/lessons/course.ts';
import { challengeWords } from '../../i18n/challenges.ts';
import { lessonWords } from '../../i18n/lessons.ts';
import { practiceWords } from '../../i18n/practice.ts';
import { puzzleWords } from '../../i18n/puzzles.ts';
import { webWords } from '../../i18n/web.ts';
import { changeStored, dataPath, loadOptional } from '../../node/data-folder.ts';
import { goalText } from '../../present/coaching.ts';
import { type LessonProgress, lessonsStore, withSolved } from '../../records/lessons.ts';
import { Attempt } from '../../session/attempt.ts';
import type { App, View } from '../app.ts';
import { arrowStep, isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint, scrolled, stepped } from '../screen/widgets.ts';
import { terminalWords } from '../words.ts';
import { type Brief, ExerciseView } from './board.ts';

const FILE = 'lessons.json';
const CHAPTER_COLUMNS = 20;

/** The list of lessons. It opens at the first that is not solved. */
export class LessonsView implements View {
  readonly #app: App;
  #solved: readonly string[];
  #chosen: number;

  constructor(app: App) {
    this.#app = app;
    this.#solved = (loadOptional(dataPath(FILE), lessonsStore.parse, app.report) ?? lessonsStore.empty).solved;
    this.#chosen = Math.max(
      0,
      LESSONS.findIndex(({ id }) => !this.#solved.includes(id)),
    );
  }

  key(key: Key): void {
    const app = this.#app;
    if (isBack(key)) app.back();
    else if (key.code === 'Enter') app.open(this.#lessonView());
    else if (key.code === 'KeyP') void import('./puzzles.ts').then((late) => app.open(new late.PuzzlesView(app, {})));
    else if (key.code === 'KeyC') void import('./challenges.ts').then((late) => app.open(new late.ChallengesView(app)));
    else this.#chosen = stepped(this.#chosen, arrowStep(key, 'down'), LESSONS.length);
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const words = app.say(lessonWords);
    const hints: Hint[] = [
      ['Enter', words.start],
      ['↑ ↓', app.say(terminalWords).choose],
      ['P', app.say(puzzleWords).title],
      ['C', app.say(challengeWords).title],
      ['Esc', app.say(webWords).back],
    ];
    const isSolved = ({ id }: Lesson): boolean => this.#solved.includes(id);
    const title = `${words.title} · ${words.progress(LESSONS.filter(isSolved).length, LESSONS.length)}`;
    const { x, y, width, height } = drawPage(canvas, title, hints, theme);
    for (const [line, [index, lesson]] of scrolled(LESSONS, this.#chosen, height).entries()) {
      const isChosen = index === this.#chosen;
      const text = `${isChosen ? '›' : ' '} [${isSolved(lesson) ? 'x' : ' '}] ${words.lessons[lesson.id].title}`;
      const startsChapter = line === 0 || LESSONS[index - 1].chapter !== lesson.chapter;
      if (startsChapter) canvas.write(x, y + line, words.chapters[lesson.chapter], theme.label);
      canvas.write(
        x + CHAPTER_COLUMNS,
        y + line,
        canvas.clip(text, width - CHAPTER_COLUMNS),
        isChosen ? theme.strong : theme.text,
      );
    }
    return null;
  }

  #lessonView(): View {
    const app = this.#app;
    const lesson = LESSONS[this.#chosen];
    const attempt = new Attempt(lessonExercise(lesson), app.settings.handling);
    const isLast = this.#chosen === LESSONS.length - 1;
    const goOn = (): void => {
      this.#chosen += Number(!isLast);
      if (isLast) app.back();
      else app.replace(this.#lessonView());
    };
    const brief = (): Brief => {
      const words = app.say(lessonWords);
      const [isSolved, hasEnded] = [attempt.standing.kind === 'solved', attempt.standing.kind !== 'going'];
      const step = (!hasEnded && attempt.step) || undefined;
      if (isSolved) this.#noteSolved(lesson);
      const { title, text } = words.lessons[lesson.id];
      const hint = {
        code: 'KeyH',
        label: app.say(practiceWords).hint,
        run: () => void attempt.hint(keyboardFor(attempt.exercise.rules)),
      };
      return {
        ...{ title: `${LESSONS.indexOf(lesson) + 1}. ${title}`, step, hasEnded },
        paragraphs: [words.goal(goalText(lesson.goal, app.language)), text],
        verdict: isSolved ? words.solved : hasEnded ? app.say(terminalWords).missed : undefined,
        tools: [isSolved ? { code: 'Enter', label: isLast ? words.all : words.next, run: goOn } : hint],
      };
    };
    return new ExerciseView(app, { practice: attempt.practice, brief, retry: () => attempt.rewind(), leave() {} });
  }

  #noteSolved({ id }: Lesson): void {
    if (this.#solved.includes(id)) return;
    this.#solved = [...this.#solved, id];
    const change = (now: LessonProgress | null): object => lessonsStore.make(withSolved(now ?? lessonsStore.empty, id));
    this.#app.trySaving(() => changeStored(dataPath(FILE), lessonsStore.parse, change, this.#app.report));
  }
}
