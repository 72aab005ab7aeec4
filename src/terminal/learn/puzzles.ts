import { keyboardFor } from '../../coach/device.ts';
import { practiceWords } from '../../i18n/practice.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import { puzzleWords } from '../../i18n/puzzles.ts';
import { startCoachWorker } from '../../node/coach-client.ts';
import { changeStore, loadStore } from '../../node/store-file.ts';
import { describeTask, puzzleFigures, stakeText, verdictText } from '../../present/puzzles.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import {
  isPuzzle,
  type OpenTask,
  type PuzzleProgress,
  progressOf,
  puzzlesStore,
  withProgress,
} from '../../records/puzzles.ts';
import type { Theme as PuzzleTheme } from '../../scenario/themes.ts';
import type { ProgressKeeper } from '../../session/puzzles/progress.ts';
import { type PuzzleFinder, PuzzleQueue, type Series, trainingSeries } from '../../session/puzzles/series.ts';
import { PuzzleTry } from '../../session/puzzles/try.ts';
import { randomSeed } from '../../session/selection.ts';
import type { App, View } from '../app.ts';
import { isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { type Brief, ExerciseView, type Tool } from './board.ts';

/** The current player's progress in the data folder or, where that cannot be written, in memory. */
export class FolderProgress implements ProgressKeeper {
  latest: PuzzleProgress;
  readonly #app: App;
  readonly #player: string;

  constructor(app: App) {
    this.#app = app;
    this.#player = app.players.current().id;
    this.latest = progressOf(loadStore(puzzlesStore, app.report), this.#player);
  }

  update(change: (progress: PuzzleProgress) => PuzzleProgress): PuzzleProgress {
    let changed: PuzzleProgress | undefined;
    try {
      changeStore(
        puzzlesStore,
        (all) => withProgress(all, this.#player, (now) => (changed = change(now))),
        this.#app.report,
      );
    } catch (error) {
      this.#app.reportOnce(recordsProblem.notSaving(error));
    }
    this.latest = changed ?? change(this.latest);
    return this.latest;
  }
}

/** What the command line chose. Chosen puzzles are not rated. */
export interface PuzzleChoice {
  readonly first?: Puzzle;
  readonly theme?: PuzzleTheme;
}

function chosenSeries(queue: PuzzleQueue, first?: Puzzle): Series {
  const given = first ? [first] : [];
  return async () => ({ series: 'chosen', task: given.pop() ?? (await queue.take()), isRated: false, played: [] });
}

/** Lies under the puzzle in play, and shows while the next is made. */
export class PuzzlesView implements View {
  readonly #app: App;
  readonly #progress: FolderProgress;
  readonly #series: Series;
  readonly #isChosen: boolean;
  readonly #stop: () => void;
  /** Whether the board above has closed to make way for the next, and not because the player is leaving. */
  #wantsNext = true;

  constructor(app: App, { first, theme }: PuzzleChoice) {
    const { remote, stop } = startCoachWorker(app.report);
    this.#app = app;
    this.#stop = stop;
    this.#progress = new FolderProgress(app);
    this.#isChosen = Boolean(first ?? theme);
    const find: PuzzleFinder = (wish) => remote.findPuzzle(wish);
    const order = (): Promise<Puzzle> => find({ seed: randomSeed(), rating: this.#progress.latest.rating, theme });
    this.#series = this.#isChosen ? chosenSeries(new PuzzleQueue(order), first) : trainingSeries(this.#progress, find);
  }

  enter(): void {
    const app = this.#app;
    if (this.#wantsNext) this.#series().then((open) => open && app.open(this.#boardFor(open)), app.report);
    else app.back();
    this.#wantsNext = false;
  }

  leave(): void {
    this.#stop();
  }

  key(key: Key): void {
    if (isBack(key)) this.#app.back();
  }

  draw(canvas: Canvas, theme: Theme): null {
    canvas.writeCentred(canvas.all, canvas.height >> 1, this.#app.say(puzzleWords).making, theme.label);
    return null;
  }

  #boardFor(open: OpenTask): View {
    const app = this.#app;
    const tried = new PuzzleTry(open, app.settings.handling, this.#isChosen ? null : this.#progress);
    const { attempt } = tried;
    const { practice, exercise } = attempt;
    let synced: unknown[] = [];
    const goOn = (): void => {
      this.#wantsNext = true;
      app.back();
    };
    const sync = (): void => {
      const state = [practice.timeline.current, practice.game.holdUsed];
      if (state.some((part, index) => part !== synced[index])) tried.sync();
      synced = state;
    };
    const brief = (): Brief => {
      sync();
      const words = app.say(puzzleWords);
      const { title, text } = describeTask(open.task, app.language);
      const verdict = verdictText(tried, app.language);
      const step = (!verdict && attempt.step) || undefined;
      const answer = { label: words.showAnswer, run: () => tried.showAnswer(keyboardFor(exercise.rules)) };
      const tools: Tool[] = [];
      if (step) tools.push({ code: 'Enter', label: app.say(practiceWords).playIt, run: () => tried.playStep() });
      else if (attempt.standing.kind === 'solved') tools.push({ code: 'Enter', label: words.next, run: goOn });
      else tools.push({ code: verdict ? 'Enter' : 'KeyH', ...answer });
      if (tried.result && attempt.standing.kind !== 'solved')
        tools.push({ code: 'KeyN', label: words.next, run: goOn });
      const difficulty = tried.result && isPuzzle(open.task) ? words.difficulty(open.task.rating) : '';
      return {
        ...{ title, step, tools, figures: puzzleFigures(tried), hasEnded: verdict !== null },
        paragraphs: [text, stakeText(tried, this.#progress.latest.rating, app.language), difficulty],
        verdict: verdict ?? (step && words.answer(practice.game.pieces + 1)),
      };
    };
    return new ExerciseView(app, { practice, brief, isFinal: true, retry: () => tried.retry(), leave: sync });
  }
}
