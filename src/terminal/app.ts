import { FRAME_MS } from '../engine/clock.ts';
import { piecesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import type { Game } from '../engine/state.ts';
import type { Language, Words } from '../i18n/language.ts';
import { describeError } from '../i18n/problem.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import { Players } from '../node/players.ts';
import { saveSettings } from '../node/settings.ts';
import { colouringOf, recoloured } from '../present/level-colours.ts';
import { paletteOf, skinFor } from '../present/palettes.ts';
import { withPieceColours } from '../present/piece-colours.ts';
import type { Settings } from '../records/settings.ts';
import { keysFor } from '../session/keys.ts';
import { Saving } from '../session/saving.ts';
import type { InputSource } from '../session/source.ts';
import { folderStorage } from './autosave.ts';
import { asBound, type Key } from './input/key.ts';
import type { Canvas, Size } from './screen/canvas.ts';
import { terminalDepth } from './screen/colour.ts';
import { PLAIN_THEME, type Theme, themeOf } from './screen/theme.ts';
import { LEAST_PAGE } from './screen/widgets.ts';
import { type Caret, Terminal } from './terminal.ts';
import { terminalWords } from './words.ts';

/** One screen of the terminal game. Each `now` is `performance.now()`. */
export interface View {
  /** The rule set whose skin it wears, if not the home look. */
  readonly rules?: Rules;
  /** While true it is ticked and drawn on every frame. Otherwise the process sleeps until a key comes. */
  readonly isRunning?: boolean;
  /** Whether it is told of releases, and of repeats of keys other than the arrows. */
  readonly takesHeldKeys?: boolean;
  needs?(window: Size, theme: Theme): Size;
  /** It has come to the top. */
  enter?(): void;
  tick?(now: number): void;
  /** Text that changes whenever time changes the picture. Frames between such changes are not drawn. */
  sight?(now: number): string;
  draw(canvas: Canvas, theme: Theme, now: number): Caret | null;
  key(key: Key, now: number): void;
  /** The player can no longer see it. */
  pause?(now: number): void;
  /** It is closing, perhaps with the process: whatever must not be lost is written before this returns. */
  leave?(): void;
}

export interface AppOptions {
  readonly settings: Settings;
  /** The language to start in. */
  readonly language: Language;
  /** What the setting `auto` stands for. */
  readonly localeLanguage: Language;
  readonly isPlain: boolean;
}

/** The terminal game: a stack of views, the clock that drives the top one, and what they share. */
export class App {
  readonly terminal: Terminal;
  settings: Settings;
  language: Language;
  /** Printed on the ordinary screen after the game has closed. */
  readonly exitMessages = new Set<string>();
  /** Settles once every write begun so far has. */
  saving = Promise.resolve();
  /** Another person's bot, which takes the seat that bears its name. */
  guest: { readonly name: string; start(): InputSource } | null = null;
  /** Saves and records games. */
  readonly games = new Saving(folderStorage(this));
  readonly #options: AppOptions;
  #players: Players | undefined;
  readonly #views: View[] = [];
  readonly #themes = new Map<string, Theme>();
  #problem: unknown = null;
  #isTooSmall = false;
  #sight: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: AppOptions) {
    this.#options = options;
    this.language = options.language;
    this.settings = options.settings;
    this.terminal = new Terminal(process.stdin, process.stdout, {
      key: (key) => this.#key(key),
      blur: () => this.pause(),
      resize: () => this.refresh(),
    });
  }

  get players(): Players {
    if (!this.#players) {
      this.#players = new Players(this, this.report);
      this.#players.followSettings();
    }
    return this.#players;
  }

  say<T>(words: Words<T>): T {
    return words[this.language];
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    if (changes.language) this.language = changes.language === 'auto' ? this.#options.localeLanguage : changes.language;
    this.#themes.clear();
    this.trySaving(() => saveSettings(changes, this.report));
  }

  /** Shows a problem until the next key. It is printed again at the end, where it can be read at leisure. */
  readonly report = (problem: unknown): void => {
    this.#problem = problem;
    this.exitMessages.add(describeError(problem, this.language));
    this.redraw();
  };

  /** For a problem that lasts, and is met again on every frame. */
  reportOnce(problem: unknown): void {
    if (!this.exitMessages.has(describeError(problem, this.language))) this.report(problem);
  }

  /** The game plays on whatever becomes of its storage. */
  trySaving(work: () => unknown): void {
    const save = async (): Promise<unknown> => work();
    const saving = save().then(
      () => this.refresh(),
      (error: unknown) => this.report(recordsProblem.notSaving(error)),
    );
    this.saving = this.saving.then(() => saving);
  }

  /** `null` asks for the home look. With a game, the colours are those of its level. */
  themeFor(rules: Rules | null, game?: Game): Theme {
    const skin = rules ? skinFor(rules, this.settings) : 'ink';
    if (this.#options.isPlain || skin === 'console') return PLAIN_THEME;
    const glyphs = this.settings.wideGlyphs ? 'wide' : 'all';
    const colouring = game ? colouringOf(skin, game) : 0;
    const key = JSON.stringify([skin, colouring, rules?.colors, rules && piecesOf(rules.shapes)]);
    const known = this.#themes.get(key);
    if (known) return known;
    const palette = recoloured(paletteOf(skin, this.settings), skin, colouring, this.settings);
    const theme = themeOf(rules ? withPieceColours(palette, rules, this.settings) : palette, terminalDepth(), glyphs);
    this.#themes.set(key, theme);
    return theme;
  }

  open(...views: View[]): void {
    this.#views.push(...views);
    views.at(-1)?.enter?.();
    this.refresh();
  }

  replace(view: View): void {
    this.#views.pop()?.leave?.();
    this.open(view);
  }

  /** Back to the view underneath or, from the last, to the shell. */
  back(): void {
    this.#views.pop()?.leave?.();
    this.#views.at(-1)?.enter?.();
    if (this.#views.length === 0) this.quit();
  }

  /** Gives the terminal back. The process ends by itself, once the last write to storage has. */
  quit(): void {
    clearTimeout(this.#timer);
    try {
      for (const view of this.#views.splice(0).reverse()) view.leave?.();
    } finally {
      this.terminal.close();
    }
  }

  pause(): void {
    this.#views.at(-1)?.pause?.(performance.now());
    this.refresh();
  }

  /** `refresh`, for news that comes while a view is being drawn, or has a key in hand. */
  redraw(): void {
    setImmediate(() => this.refresh());
  }

  /** Runs the top view up to this moment, and shows it. */
  refresh(): void {
    this.#sight = undefined;
    this.#frame();
  }

  #frame(): void {
    clearTimeout(this.#timer);
    const view = this.#views.at(-1);
    if (!view) return;
    const now = performance.now();
    view.tick?.(now);
    const sight = view.sight?.(now);
    if (!sight || sight !== this.#sight) this.terminal.show((canvas) => this.#draw(canvas, view, now));
    this.#sight = sight;
    if (view.isRunning) this.#timer = setTimeout(() => this.#frame(), FRAME_MS);
  }

  #draw(canvas: Canvas, view: View, now: number): Caret | null {
    const theme = this.themeFor(view.rules ?? null);
    canvas.clear(theme.page, theme.glyphs);
    const { width, height } = view.needs?.(canvas, theme) ?? LEAST_PAGE;
    this.#isTooSmall = canvas.width < width || canvas.height < height;
    if (this.#isTooSmall) {
      view.pause?.(now);
      const words = this.say(terminalWords);
      const all = { x: 0, width: canvas.width };
      canvas.writeCentred(all, (canvas.height >> 1) - 1, words.tooSmall, theme.strong);
      canvas.writeCentred(all, canvas.height >> 1, words.sizeNeeded(width, height), theme.text);
      return null;
    }
    const caret = view.draw(canvas, theme, now);
    const problem = this.#problem ? canvas.wrap(describeError(this.#problem, this.language), canvas.width) : [];
    problem.slice(0, 4).forEach((line, y) => {
      canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, theme.page);
      canvas.write(0, y, line, theme.accent);
    });
    return caret;
  }

  #key(key: Key): void {
    const view = this.#views.at(-1);
    const isDown = key.kind !== 'release';
    // In raw mode the terminal sends these as keys, and raises no signal.
    if (isDown && key.ctrl && key.code === 'KeyC') process.emit('SIGINT', 'SIGINT');
    else if (isDown && key.ctrl && key.code === 'KeyZ') process.emit('SIGTSTP', 'SIGTSTP');
    else if (!this.#isTooSmall) this.#pass(key, view);
    else if (isDown && key.code === 'KeyQ') this.quit();
    this.refresh();
  }

  #pass(key: Key, view: View | undefined): void {
    const isMenuKey = key.kind === 'repeat' ? key.code.startsWith('Arrow') : key.kind !== 'release';
    if (isMenuKey) this.#problem = null;
    const keys = key.keypad && view?.takesHeldKeys && view.rules && keysFor(view.rules, this.settings);
    if (isMenuKey || view?.takesHeldKeys) view?.key(keys ? asBound(key, keys) : key, performance.now());
  }
}
