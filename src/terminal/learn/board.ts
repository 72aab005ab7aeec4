import type { PlacedPiece } from '../../coach/picture.ts';
import type { PlanStep } from '../../coach/plan.ts';
import { placedPiece } from '../../coach/solution.ts';
import { garbageMeter } from '../../engine/garbage.ts';
import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { practiceWords } from '../../i18n/practice.ts';
import { webWords } from '../../i18n/web.ts';
import { runsOf } from '../../present/coaching.ts';
import type { Figure } from '../../present/figures.ts';
import type { Bindings } from '../../records/settings.ts';
import { controlOf, keysFor } from '../../session/keys.ts';
import type { Practice } from '../../session/practice.ts';
import type { App, View } from '../app.ts';
import { isBack, isFresh, type Key } from '../input/key.ts';
import { Player } from '../input/player.ts';
import type { Box, Canvas, Size } from '../screen/canvas.ts';
import type { Colour } from '../screen/colour.ts';
import { drawStage, SIDE, stageSize } from '../screen/stage.ts';
import type { Theme } from '../screen/theme.ts';
import { drawHints, type Hint } from '../screen/widgets.ts';
import { Feats } from '../views/feats.ts';
import { HelpView } from '../views/help.ts';
import { keyHints, labelOf } from '../views/key-hints.ts';

const PANEL_COLUMNS = { least: 22, most: 30 };
const PANEL_LINES = 22;

export interface Tool {
  readonly code: string;
  readonly label: string;
  run(): void;
}

/** What an exercise shows beside its board at one moment. */
export interface Brief {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Stands out from the rest. */
  readonly verdict?: string;
  readonly step?: PlanStep;
  readonly outline?: PlacedPiece;
  /** By default, the lines and the extra moves. */
  readonly figures?: readonly Figure[];
  /** Besides undo and redo. */
  readonly tools: readonly Tool[];
  /** Whether the keys no longer move the piece. */
  readonly hasEnded?: boolean;
}

export interface Exercise {
  readonly practice: Practice;
  /** Leaves out undo and redo. */
  readonly isFinal?: boolean;
  brief(): Brief;
  retry(): void;
  leave(): void;
}

/** The terminal's one board for learning. Each kind of exercise says what goes beside it. */
export class ExerciseView implements View {
  readonly takesHeldKeys = true;
  readonly isRunning = true;
  readonly #app: App;
  readonly #exercise: Exercise;
  readonly #player: Player;
  readonly #feats = new Feats();

  constructor(app: App, exercise: Exercise) {
    this.#app = app;
    this.#exercise = exercise;
    this.#player = new Player(exercise.practice);
  }

  get rules(): Rules {
    return this.#exercise.practice.game.rules;
  }

  get #keys(): Bindings {
    return keysFor(this.rules, this.#app.settings);
  }

  needs({ height }: Size, theme: Theme): Size {
    const stage = stageSize(this.rules, height, theme, SIDE.slim);
    return { ...stage, width: stage.width + PANEL_COLUMNS.least };
  }

  tick(now: number): void {
    const { practice } = this.#exercise;
    this.#feats.hear(practice.tick(now), practice.game, this.#app.language);
    this.#player.update(now);
  }

  sight(): string {
    const { game } = this.#exercise.practice;
    const { phase, pieces, frame } = game;
    const place = phase.kind === 'falling' ? [phase.rotation, phase.x, phase.y] : frame;
    const { ready, waiting } = garbageMeter(game);
    return [pieces, place, ready, waiting, this.#feats.names].join();
  }

  pause(): void {
    this.#player.clear();
    this.#exercise.practice.wait();
  }

  leave(): void {
    this.#exercise.leave();
  }

  key(key: Key, now: number): void {
    this.tick(now);
    const brief = this.#exercise.brief();
    const control = controlOf(this.#keys, key.code);
    if (control && control !== 'pause' && control !== 'retry') {
      if (!brief.hasEnded || key.kind === 'release') this.#player.key(key, control, now);
      return;
    }
    if (!isFresh(key)) return;
    const { practice } = this.#exercise;
    const isFalling = practice.conditions.gravity && !practice.isWaiting;
    const tool = this.#tools(brief).find(({ code }) => code === key.code);
    if (tool || control) this.pause();
    if (control === 'retry') this.#exercise.retry();
    else if (tool) tool.run();
    else if (isBack(key) && !(isFalling && control === 'pause')) this.#app.back();
  }

  /** A key that is bound to a game action keeps that action. */
  #tools({ tools }: Brief): Tool[] {
    const { practice } = this.#exercise;
    const { undo, redo } = this.#app.say(practiceWords);
    const { help } = this.#app.say(webWords).places;
    const undoing = [
      { code: 'KeyU', label: undo, run: () => practice.undo() },
      { code: 'KeyY', label: redo, run: () => practice.redo() },
    ];
    const all = [
      ...(this.#exercise.isFinal ? [] : undoing),
      ...tools,
      { code: 'Slash', label: help, run: () => this.#app.open(new HelpView(this.#app, this.rules)) },
    ];
    return all.filter(({ code }) => !controlOf(this.#keys, code));
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const { practice } = this.#exercise;
    const { game } = practice;
    const words = app.say(gameWords);
    const brief = this.#exercise.brief();
    const spare = canvas.width - stageSize(this.rules, canvas.height, theme).width;
    const width = Math.max(PANEL_COLUMNS.least, Math.min(PANEL_COLUMNS.most, spare - 4));
    drawStage(
      canvas,
      { ...canvas.all, x: width, width: canvas.width - width },
      {
        ...{ game, theme, words, title: [], feats: this.#feats.names, wantsGhost: app.settings.ghost !== 'off' },
        outline: brief.step ? placedPiece(game.shapes, brief.step.placement) : brief.outline,
        figures: brief.figures ?? [
          ['lines', String(game.lines)],
          ['finesse', String(practice.timeline.current.extraPresses)],
        ],
        // In the usual window there is no room for them, and the help shows the keys.
        hints: spare > PANEL_COLUMNS.most + SIDE.usual ? keyHints({ ...this.#keys, pause: [], retry: [] }, words) : [],
      },
    );
    const height = Math.min(PANEL_LINES, canvas.height);
    this.#drawBrief(canvas, { x: 1, y: (canvas.height - height) >> 1, width: width - 2, height }, brief, theme);
    return null;
  }

  #drawBrief(canvas: Canvas, box: Box, brief: Brief, theme: Theme): void {
    const app = this.#app;
    const words = app.say(gameWords);
    const hints: Hint[] = [
      ...this.#tools(brief).map(({ code, label }): Hint => [labelOf(code, words), label]),
      ...this.#keys.retry.slice(0, 1).map((code): Hint => [labelOf(code, words), words.controls.retry]),
      ['Esc', app.say(webWords).back],
    ];
    const room = box.height - drawHints(canvas, box, hints, theme) - 1;
    const block = (text: string | undefined, ink: Colour): [string, Colour][] =>
      text ? [...canvas.wrap(text, box.width), ''].map((line) => [line, ink]) : [];
    const news = [
      ...block(brief.verdict, theme.accent),
      ...this.#keyLines(brief.step).flatMap((line) => block(line, theme.strong).slice(0, -1)),
    ];
    const text = [...block(brief.title, theme.strong), ...brief.paragraphs.flatMap((each) => block(each, theme.text))];
    // In a short window the news matters more than the end of the text.
    for (const [line, [content, ink]] of [...text.slice(0, Math.max(2, room - news.length)), ...news]
      .slice(0, room)
      .entries()) {
      canvas.write(box.x, box.y + line, content, ink);
    }
  }

  #keyLines(step: PlanStep | undefined): string[] {
    const words = this.#app.say(gameWords);
    const { keepDown, needsTiming } = this.#app.say(practiceWords);
    if (step?.keys.length === 0) return [needsTiming];
    return runsOf(step?.keys ?? []).map(({ action, held, times }) => {
      const [code] = this.#keys[action];
      const parts = [code && labelOf(code, words), words.controls[action], times > 1 && `×${times}`, held && keepDown];
      return parts.filter(Boolean).join(' ');
    });
  }
}
