import type { Review } from '../../coach/review.ts';
import type { Rules } from '../../engine/rules.ts';
import { featWords } from '../../i18n/feats.ts';
import { gameWords } from '../../i18n/game.ts';
import { reviewWords } from '../../i18n/review.ts';
import { viewerWords } from '../../i18n/viewer.ts';
import { isSolo } from '../../modes/setup.ts';
import { formatTime } from '../../present/figures.ts';
import type { Playback } from '../../replay/playback.ts';
import { TRANSPORT_KEYS } from '../../session/transport.ts';
import type { App, View } from '../app.ts';
import { isBack, type Key } from '../input/key.ts';
import type { Box, Canvas, Size } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import type { Hint } from '../screen/widgets.ts';
import { Boards, boardsSize } from './boards.ts';

/** A replay, over a seek bar. */
export class WatchView implements View {
  readonly rules: Rules;
  readonly #app: App;
  readonly #playback: Playback;
  readonly #boards: Boards;
  readonly #marks: readonly number[];
  #grades: Review['marks'] = [];

  constructor(app: App, playback: Playback) {
    this.#app = app;
    this.rules = playback.setup.rules;
    this.#playback = playback;
    this.#boards = new Boards(app, playback);
    this.#marks = playback.marks;
    playback.seek(0);
    playback.play(performance.now());
  }

  get isRunning(): boolean {
    return this.#playback.playing;
  }

  needs({ height }: Size, theme: Theme): Size {
    return boardsSize(this.#playback.setup, height - 1, theme);
  }

  tick(now: number): void {
    this.#boards.tick(now);
  }

  pause(): void {
    this.#playback.pause();
  }

  key(key: Key, now: number): void {
    const playback = this.#playback;
    const digit = key.code.match(/^Digit(\d)$/)?.[1];
    if (isBack(key)) this.#app.back();
    else if (key.code === 'KeyE') this.#review().catch(this.#app.report);
    else if (digit) playback.seek((playback.end * Number(digit)) / 10);
    else TRANSPORT_KEYS[key.code]?.(playback, now);
  }

  async #review(): Promise<void> {
    this.pause();
    const { ReviewView } = await import('../learn/review.ts');
    const keepMarks = ({ marks }: Review): void => {
      this.#grades = marks;
    };
    this.#app.open(new ReviewView(this.#app, this.#playback.replay, keepMarks));
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const playback = this.#playback;
    // A field that needs every line of the window shares the last with a shorter bar.
    const isSharing = this.needs(canvas, theme).height === canvas.height;
    const area = { ...canvas.all, height: canvas.height - (isSharing ? 0 : 1) };
    const bar = { x: 1, y: canvas.height - 1, width: canvas.width - 2, height: 1 };
    const { phase } = playback.game;
    const banner = phase.kind === 'over' ? app.say(featWords).endings[phase.ending] : '';
    const solo = { hints: [...this.#hints(), ['', ''] as const], banner };
    const field = this.#boards.draw(canvas, area, theme, { isReplay: true, solo });
    const x = isSharing && isSolo(playback.setup) ? field.x + field.width : bar.x;
    this.#drawBar(canvas, { ...bar, x, width: canvas.width - 1 - x }, theme);
    return null;
  }

  #hints(): Hint[] {
    const { play, pause, shortcuts, position } = this.#app.say(viewerWords);
    const { spaceKey, quit } = this.#app.say(gameWords);
    return [
      [spaceKey, this.isRunning ? pause : play],
      ['← →', shortcuts.seek],
      [', .', shortcuts.step],
      ['↑ ↓', shortcuts.speed],
      ['0-9', position],
      ['E', this.#app.say(reviewWords).title],
      ['Q', quit],
    ];
  }

  #drawBar(canvas: Canvas, { x, y, width }: Box, theme: Theme): void {
    const { time, end, speed } = this.#playback;
    const length = formatTime(end, 0);
    const status = `${formatTime(time, 0).padStart(length.length)} / ${length} ${`${speed}×`.padStart(5)}`;
    const columns = width - status.length - 1;
    const columnOf = (moment: number): number => Math.ceil((columns * Math.max(0, moment)) / Math.max(1, end));
    const signed = (wanted: string, sign: string): [number, string][] =>
      this.#grades.filter(({ grade }) => grade === wanted).map(({ time }) => [columnOf(time), sign]);
    // Where several share a column, the later in this list shows.
    const marked = new Map([
      ...this.#marks.map((mark) => [columnOf(mark), '+'] as const),
      ...signed('mistake', '?'),
      ...signed('blunder', '!'),
    ]);
    for (let column = 1; column <= columns; column++) {
      const isPast = column <= columnOf(time);
      canvas.write(x + column - 1, y, marked.get(column) ?? (isPast ? '━' : '─'), isPast ? theme.accent : theme.label);
    }
    canvas.writeRight(x + width, y, status, theme.text);
  }
}
