import { proxy } from 'comlink';
import { rowsWithPiece } from '../../coach/picture.ts';
import type { Mistake, Review } from '../../coach/review.ts';
import { placedPiece } from '../../coach/solution.ts';
import { shapesOf } from '../../engine/piece.ts';
import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { reviewWords } from '../../i18n/review.ts';
import { webWords } from '../../i18n/web.ts';
import { startCoachWorker } from '../../node/coach-client.ts';
import type { FilledCell } from '../../present/palettes.ts';
import {
  accuracyText,
  betterCaption,
  contributionRows,
  gradeCounts,
  mistakePlace,
  timeRows,
} from '../../present/review.ts';
import { withSlips } from '../../records/puzzles.ts';
import { slipsOf } from '../../records/slips.ts';
import type { Replay } from '../../replay/replay.ts';
import type { App, View } from '../app.ts';
import { arrowStep, isBack, type Key } from '../input/key.ts';
import type { Box, Canvas } from '../screen/canvas.ts';
import { drawTile } from '../screen/field.ts';
import { outlineTile, type Theme } from '../screen/theme.ts';
import { drawPage, type Hint, stepped } from '../screen/widgets.ts';
import { terminalWords } from '../words.ts';
import { practiceView } from './practice.ts';
import { FolderProgress } from './puzzles.ts';

const LABEL_COLUMNS = 24;
const FIGURE_COLUMNS = 11;
const BAR_COLUMNS = 24;

/** The first seat's review: a page of figures, and then one for each card. */
export class ReviewView implements View {
  readonly rules: Rules;
  readonly #app: App;
  readonly #replay: Replay;
  readonly #stop: () => void;
  #review: Review | null = null;
  #percent = 0;
  #page = 0;

  constructor(app: App, replay: Replay, onFound: (review: Review) => void = () => {}) {
    this.#app = app;
    this.#replay = replay;
    this.rules = replay.setup.rules;
    const { remote, stop } = startCoachWorker(app.report);
    this.#stop = stop;
    const showProgress = (percent: number): void => {
      this.#percent = percent;
      app.redraw();
    };
    remote.review(replay, 0, proxy(showProgress)).then((review) => {
      this.#review = review;
      stop();
      onFound(review);
      app.redraw();
    }, app.report);
  }

  get #mistake(): Mistake | undefined {
    return this.#review?.mistakes[this.#page - 1];
  }

  leave(): void {
    this.#stop();
  }

  key(key: Key): void {
    const mistake = this.#mistake;
    if (isBack(key)) this.#app.back();
    else if (key.code === 'Enter' && mistake) {
      const outline = placedPiece(shapesOf(this.rules.shapes), mistake.better.placement);
      this.#app.open(practiceView(this.#app, this.rules, { position: mistake.position, outline }));
    } else this.#page = stepped(this.#page, arrowStep(key, 'across'), 1 + (this.#review?.mistakes.length ?? 0));
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const words = app.say(reviewWords);
    const [review, mistake] = [this.#review, this.#mistake];
    const pages = 1 + (review?.mistakes.length ?? 0);
    const hints: Hint[] = [['Esc', app.say(webWords).back]];
    if (pages > 1) hints.unshift(['← →', app.say(terminalWords).pages(this.#page + 1, pages)]);
    if (mistake) hints.unshift(['Enter', words.tryIt]);
    const page = drawPage(canvas, words.title, hints, theme);
    if (mistake) this.#drawMistake(canvas, page, mistake, theme);
    else if (review && review.marks.length > 1) this.#drawFigures(canvas, page, review, theme);
    else canvas.write(page.x, page.y, review ? words.tooShort : `${words.working} ${this.#percent}%`, theme.text);
    return null;
  }

  #drawFigures(canvas: Canvas, { x, y, width, height }: Box, review: Review, theme: Theme): void {
    const { language } = this.#app;
    const words = this.#app.say(reviewWords);
    const grades = gradeCounts(review).map(([grade, count]) => `${words.grades[grade]} ${count}`);
    const times = timeRows(review, language).map(({ label, time, share }) => [
      label,
      time,
      '━'.repeat(BAR_COLUMNS * share),
    ]);
    const rows = [
      [`${words.accuracy} ${accuracyText(review.accuracy)}`],
      [grades.join(' · ')],
      [''],
      ...times,
      [''],
      ...contributionRows(review, this.#replay.setup, language),
    ];
    for (const [line, [label, ...figures]] of rows.slice(0, height).entries()) {
      const room = figures.length > 0 ? LABEL_COLUMNS - 1 : width;
      canvas.write(x, y + line, canvas.clip(label, room), line === 0 ? theme.strong : theme.text);
      for (const [column, text] of figures.entries()) {
        const left = LABEL_COLUMNS + column * FIGURE_COLUMNS;
        canvas.write(x + left, y + line, canvas.clip(text, Math.max(0, width - left)), theme.text);
      }
    }
  }

  #drawMistake(canvas: Canvas, page: Box, mistake: Mistake, theme: Theme): void {
    const { x, y, width } = page;
    const words = this.#app.say(reviewWords);
    const { hold, next } = this.#app.say(gameWords);
    const { position, played, better, reason, isTurningPoint } = mistake;
    const title = [words.reasons[reason], isTurningPoint && words.turningPoint];
    const coming = position.queue.slice(1).join(' ');
    const facts = [
      mistakePlace(mistake, this.#app.language),
      position.hold && `${hold} ${position.hold}`,
      coming && `${next} ${coming}`,
    ];
    canvas.write(x, y, canvas.clip(title.filter(Boolean).join(' · '), width), theme.strong);
    canvas.write(x, y + 1, canvas.clip(facts.filter(Boolean).join(' · '), width), theme.text);

    const columns = this.rules.field.width;
    const pictures = [played, better.placement].map((placement) =>
      rowsWithPiece(
        { board: position.board, piece: placedPiece(shapesOf(this.rules.shapes), placement) },
        columns,
        '*',
      ),
    );
    const tallest = Math.max(...pictures.map((rows) => rows.length));
    const captions = [words.played, betterCaption(mistake, this.#app.language)];
    for (const [index, rows] of pictures.entries()) {
      const left = x + index * Math.max(24, 2 * columns + 4);
      canvas.write(left, y + 3, captions[index], theme.label);
      // A stack too tall for the window loses its bottom rows, which matter least.
      const shown = [...Array<string>(tallest - rows.length).fill('.'.repeat(columns)), ...rows].slice(
        0,
        page.height - 4,
      );
      for (const [line, row] of shown.entries()) {
        for (const [column, cell] of [...row].entries()) {
          const tile =
            cell === '.' ? theme.empty : cell === '*' ? outlineTile(theme) : theme.tile(cell as FilledCell, 'stack');
          drawTile(canvas, left + 2 * column, y + 4 + line, tile);
        }
      }
    }
  }
}

/** The review of the game that the player has just finished. Its mistakes join their puzzles. */
export function ownReviewView(app: App, replay: Replay): View {
  return new ReviewView(app, replay, (review) =>
    new FolderProgress(app).update((now) => withSlips(now, slipsOf(review))),
  );
}
