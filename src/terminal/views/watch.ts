import type { Rules } from '../../engine/rules.ts';
import { bySide, SIDES } from '../../modes/match.ts';
import { nameOfMode } from '../../modes/mode.ts';
import { formatTime, liveFigures, rulesTitle } from '../../play/figures.ts';
import { TRANSPORT_KEYS } from '../../play/transport.ts';
import type { MatchReplay } from '../../replay/match.ts';
import { MatchPlayback } from '../../replay/match-playback.ts';
import { Playback } from '../../replay/playback.ts';
import type { Replay } from '../../replay/replay.ts';
import { gameWords } from '../../words/game.ts';
import { viewerWords } from '../../words/viewer.ts';
import type { App, View } from '../app.ts';
import { isBack, type Key } from '../input/key.ts';
import type { Box, Canvas, Size } from '../screen/canvas.ts';
import { drawStage, stageSize } from '../screen/stage.ts';
import type { Theme } from '../screen/theme.ts';
import type { Hint } from '../screen/widgets.ts';
import { arenaSize, drawArena } from './arena.ts';
import { Feats } from './feats.ts';

/** A replay of a game or a match, over a seek bar. */
export class WatchView implements View {
  readonly rules: Rules;
  readonly #app: App;
  readonly #playback: Playback | MatchPlayback;
  readonly #feats = bySide(() => new Feats());

  constructor(app: App, replay: Replay | MatchReplay) {
    this.#app = app;
    this.rules = replay.setup.rules;
    this.#playback = 'opponent' in replay ? new MatchPlayback(replay) : new Playback(replay);
    this.#playback.seek(0);
    this.#playback.play(performance.now());
  }

  get isRunning(): boolean {
    return this.#playback.playing;
  }

  needs({ height }: Size, theme: Theme): Size {
    if (this.#playback instanceof MatchPlayback) return arenaSize(this.rules, height - 1, theme);
    return stageSize(this.rules.field, height - 1, theme);
  }

  tick(now: number): void {
    const playback = this.#playback;
    const words = this.#app.say(gameWords);
    if (playback instanceof Playback) {
      this.#feats[0].hear(playback.tick(now), playback.game, words);
      return;
    }
    const events = playback.tick(now);
    for (const side of SIDES) this.#feats[side].hear(events[side], playback.match.round.games[side], words);
  }

  pause(): void {
    this.#playback.pause();
  }

  key(key: Key, now: number): void {
    const playback = this.#playback;
    const digit = key.code.match(/^Digit(\d)$/)?.[1];
    if (isBack(key)) this.#app.back();
    else if (digit) playback.seek((playback.end * Number(digit)) / 10);
    else TRANSPORT_KEYS[key.code]?.(playback, now);
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const playback = this.#playback;
    // A field that needs every line of the window shares the last with a shorter bar.
    const isSharing = this.needs(canvas, theme).height === canvas.height;
    const area = { ...canvas.all, height: canvas.height - (isSharing ? 0 : 1) };
    const bar = { x: 1, y: canvas.height - 1, width: canvas.width - 2, height: 1 };
    if (playback instanceof MatchPlayback) {
      const { match, replay, roundStarts } = playback;
      drawArena(app, canvas, area, theme, { match, opponent: replay.opponent, feats: this.#feats, isReplay: true });
      this.#drawBar(canvas, bar, roundStarts, theme);
      return null;
    }
    const words = app.say(gameWords);
    const { game, replay, bigClears } = playback;
    const field = drawStage(canvas, area, {
      game,
      theme,
      words,
      wantsGhost: app.settings.ghost !== 'off',
      title: [rulesTitle(this.rules.name, words), words.modes[nameOfMode(replay.setup.mode)]],
      figures: liveFigures(game),
      feats: this.#feats[0].names,
      hints: [...this.#hints(), ['', '']],
      banner: game.phase.kind === 'over' ? words.endings[game.phase.ending] : '',
    });
    const x = isSharing ? field.x + field.width : bar.x;
    const marks = bigClears.map(({ time }) => time);
    this.#drawBar(canvas, { ...bar, x, width: canvas.width - 1 - x }, marks, theme);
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
      ['Q', quit],
    ];
  }

  #drawBar(canvas: Canvas, { x, y, width }: Box, marks: readonly number[], theme: Theme): void {
    const { time, end, speed } = this.#playback;
    const length = formatTime(end, 0);
    const status = `${formatTime(time, 0).padStart(length.length)} / ${length} ${`${speed}×`.padStart(5)}`;
    const columns = width - status.length - 1;
    const columnOf = (moment: number): number => Math.ceil((columns * Math.max(0, moment)) / Math.max(1, end));
    const marked = new Set(marks.map(columnOf));
    for (let column = 1; column <= columns; column++) {
      const isPast = column <= columnOf(time);
      canvas.write(
        x + column - 1,
        y,
        marked.has(column) ? '+' : isPast ? '━' : '─',
        isPast ? theme.accent : theme.label,
      );
    }
    canvas.writeRight(x + width, y, status, theme.text);
  }
}
