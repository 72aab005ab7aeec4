import type { FinesseCount } from '../../coach/finesse.ts';
import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import { reviewWords } from '../../i18n/review.ts';
import { versusWords } from '../../i18n/versus.ts';
import { webWords } from '../../i18n/web.ts';
import { nameOfMode } from '../../modes/mode.ts';
import { isRanked, isSolo } from '../../modes/setup.ts';
import { type Figure, isSprint, liveFigures, rulesTitle } from '../../present/figures.ts';
import { withSplit } from '../../present/hall.ts';
import { nextMatchText } from '../../present/match-figures.ts';
import { type Lead, revealMs } from '../../present/result.ts';
import type { Bindings } from '../../records/settings.ts';
import { Playback } from '../../replay/playback.ts';
import { type Command, Commands, HELP_KEYS } from '../../session/commands.ts';
import { controlOf, keysFor } from '../../session/keys.ts';
import { type GameSelection, setupFor } from '../../session/selection.ts';
import type { Session } from '../../session/session.ts';
import type { App, View } from '../app.ts';
import type { ActiveGame } from '../autosave.ts';
import { Autosave, newGame } from '../autosave.ts';
import { isFresh, type Key } from '../input/key.ts';
import { Player } from '../input/player.ts';
import type { Canvas, Size } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPanel, type Hint, type PanelLine } from '../screen/widgets.ts';
import { storedGames } from '../stored-games.ts';
import type { Caret } from '../terminal.ts';
import { terminalWords } from '../words.ts';
import { Boards, boardsSize } from './boards.ts';
import { HallView } from './hall.ts';
import { HelpView } from './help.ts';
import { keyHints, labelOf } from './key-hints.ts';
import { matchPanelLines, recordMatch } from './match-result.ts';
import { Result } from './result.ts';
import { SettingsView } from './settings.ts';
import { WatchView } from './watch.ts';

/** Moves that were meant for the last piece must not type into the result. */
const LATE_MOVES_MS = 400;

export function soloView(app: App, selection: GameSelection): View {
  return new PlayView(app, newGame(app, setupFor(selection, app.settings)), () => soloView(app, selection));
}

/** What a game is played for, if not for the hall of fame. */
interface Stake {
  readonly title: string;
  /** Called when the game ends or is left. It may give the result its lead. */
  settle(): Lead | null;
}

/** A game or a match, from its first piece to its result. The player has the first seat. */
export class PlayView implements View {
  readonly takesHeldKeys = true;
  readonly rules: Rules;
  readonly #app: App;
  readonly #game: ActiveGame;
  readonly #session: Session;
  readonly #again: () => View;
  readonly #stake?: Stake;
  readonly #player: Player;
  readonly #boards: Boards;
  readonly #autosave: Autosave;
  #bestSplits: readonly number[] = [];
  #finesse: FinesseCount | null = null;
  #result: Result | null = null;
  #lastMoveAt = 0;
  /** Whether the result still leaves the board in view. A key ends that early. */
  #isRevealing = false;
  #isGivenUp = false;
  #isRecorded = false;

  /** `again` makes the view that a retry leads to. */
  constructor(app: App, game: ActiveGame, again: () => View, stake?: Stake) {
    const { session } = game;
    this.#game = game;
    this.#app = app;
    this.#session = session;
    this.#again = again;
    this.#stake = stake;
    this.#player = new Player(session);
    this.#boards = new Boards(app, session);
    this.#autosave = new Autosave(game);
    this.rules = session.setup.rules;
    if (isSprint(session.game)) this.#loadSprintFigures().catch(app.report);
  }

  get isRunning(): boolean {
    return this.#session.status === 'playing' || this.#session.status === 'resuming';
  }

  get #keys(): Bindings {
    return keysFor(this.rules, this.#app.settings);
  }

  get #commands(): Commands {
    return new Commands(this.#session, this.#app.settings, (code) => labelOf(code, this.#app.say(gameWords)));
  }

  needs({ height }: Size, theme: Theme): Size {
    return boardsSize(this.#session.setup, height, theme);
  }

  tick(now: number): void {
    const session = this.#session;
    this.#boards.tick(now);
    if (session.status === 'playing') this.#player.update(now);
    if (session.status === 'over' && !this.#isRecorded) this.#record();
    if (session.failure) this.#app.reportOnce(session.failure);
    try {
      this.#autosave.update(now);
    } catch (error) {
      this.#app.reportOnce(recordsProblem.notSaving(error));
    }
  }

  #record(): void {
    const [app, session] = [this.#app, this.#session];
    this.#isRecorded = true;
    const wait = revealMs(session.game);
    this.#isRevealing = wait > 0;
    if (wait > 0) setTimeout(() => this.#showResult(), wait).unref();
    if (isSolo(session.setup)) this.#result = new Result(app, this.#game, this.#stake?.settle());
    else app.trySaving(() => recordMatch(app, this.#game));
  }

  #showResult(): void {
    this.#isRevealing = false;
    this.#app.redraw();
  }

  pause(now: number): void {
    if (this.isRunning) this.#session.pause(now);
    this.#player.clear();
  }

  enter(): void {
    this.#result?.refresh();
  }

  leave(): void {
    const [app, session] = [this.#app, this.#session];
    this.pause(performance.now());
    session.stop();
    if (this.#isRecorded) return;
    this.#stake?.settle();
    app.trySaving(() => (this.#isGivenUp ? app.games.giveUp(this.#game) : app.games.saveIfBegun(this.#game)));
  }

  key(key: Key, now: number): void {
    this.tick(now);
    const control = controlOf(this.#keys, key.code);
    const isMove = control !== null && control !== 'pause' && control !== 'retry';
    if (isMove && !this.isRunning) this.#player.note(key, control);
    if (isMove && this.isRunning) {
      this.#lastMoveAt = now;
      this.#player.key(key, control, now);
    } else if (isFresh(key) && !(isMove && this.#session.status === 'over' && now - this.#lastMoveAt < LATE_MOVES_MS)) {
      if (this.#isRevealing) this.#showResult();
      else if (this.#result?.nameField) this.#result.nameField.key(key);
      else this.#press(key.code, now);
    }
  }

  #press(code: string, now: number): void {
    const app = this.#app;
    const result = this.#result;
    // A terminal has no Back button, so Q works in play under every rule set.
    const quit = isSolo(this.#session.setup) || !this.isRunning ? 'quit' : 'pause';
    const command = this.#commands.of(code) ?? (code === 'KeyQ' && !controlOf(this.#keys, code) ? quit : null);
    const open = (view: View): void => {
      this.pause(now);
      app.open(view);
    };
    if (command) this.#run(command, now);
    else if (HELP_KEYS.includes(code)) open(new HelpView(app, this.rules));
    else if (this.isRunning) return;
    else if (code === 'KeyO') open(new SettingsView(app));
    else if (code === 'KeyV' && this.#canWatch) open(new WatchView(app, new Playback(this.#session.replay())));
    else if (code === 'KeyE' && this.#session.status === 'over')
      void import('../learn/review.ts').then((late) => open(late.ownReviewView(app, this.#session.replay())));
    else if (code === 'KeyN') result?.askName();
    else if (code === 'KeyH' && result) open(new HallView(app, result.standing?.entry));
  }

  /** A solo game may be ranked, so its board stays hidden through a pause. */
  get #canWatch(): boolean {
    return this.#result !== null || !isSolo(this.#session.setup);
  }

  #run(command: Command, now: number): void {
    if (command === 'pause') this.#session.pause(now);
    else if (command === 'resume') {
      this.#session.resume(now);
      this.#player.resume(now);
    } else if (command === 'quit') this.#app.back();
    else {
      this.#isGivenUp = true;
      this.#app.replace(this.#again());
    }
  }

  async #loadSprintFigures(): Promise<void> {
    const { setup } = this.#session;
    this.#finesse = new (await import('../../coach/finesse.ts')).FinesseCount(setup);
    this.#bestSplits = await (await storedGames()).bestSplits(
      setup,
      this.#app.report,
      this.#app.players.ownerOf(this.#game.player),
    );
  }

  sight(now: number): string {
    return [this.#session.status, this.#session.countdownBeat(now), this.#boards.sight()].join();
  }

  draw(canvas: Canvas, theme: Theme, now: number): Caret | null {
    const session = this.#session;
    const { game, setup, status } = session;
    const words = this.#app.say(gameWords);
    const finesse: Figure[] = this.#finesse ? [['finesse', String(this.#finesse.update(session))]] : [];
    const beat = this.isRunning ? session.countdownBeat(now) : 0;
    const mode = words.modes[nameOfMode(setup.mode)];
    const title = [
      this.#stake?.title ?? rulesTitle(this.rules.name, words),
      isRanked(setup) || this.#stake ? mode : `${mode} · ${words.unranked}`,
    ];
    const figures = [...withSplit(liveFigures(game), game, this.#bestSplits), ...finesse];
    const hints: Hint[] = [...keyHints(this.#keys, words)];
    if (!controlOf(this.#keys, 'KeyQ')) hints.push(['Q', words.quit]);
    this.#boards.draw(canvas, canvas.all, theme, {
      isVeiled: (status === 'paused' || status === 'resuming') && (isRanked(setup) || !isSolo(setup)),
      banner: beat > 0 ? String(beat) : '',
      solo: this.isRunning ? { title, figures, hints } : { title, figures: [], feats: [] },
    });
    if (this.#isRevealing) return null;
    if (this.#result) return this.#result.draw(canvas, theme, this.#finesse, this.#panelHints());
    if (!this.isRunning) drawPanel(canvas, this.#panelLines(theme), this.#panelHints(), theme);
    return null;
  }

  #panelLines(theme: Theme): PanelLine[] {
    if (!isSolo(this.#session.setup)) return matchPanelLines(this.#app, this.#session, theme);
    const words = this.#app.say(gameWords);
    const figures = liveFigures(this.#session.game).map(
      ([name, text]): PanelLine => [words.figures[name], theme.label, text],
    );
    return [[words.paused, theme.strong], ['', theme.text], ...figures];
  }

  #panelHints(): Hint[] {
    const words = this.#app.say(gameWords);
    const own = this.#app.say(terminalWords);
    const { places } = this.#app.say(webWords);
    const hint = (command: Command, meaning: string): Hint[] => {
      const key = this.#commands.keyFor(command);
      return key ? [[key, meaning]] : [];
    };
    const quit = hint('quit', words.quit);
    const review: Hint = ['E', this.#app.say(reviewWords).title];
    if (!isSolo(this.#session.setup)) {
      const isOver = this.#session.status === 'over';
      const meaning = isOver
        ? nextMatchText(this.#session.setup, this.#session.result.winner, this.#app.say(versusWords))
        : words.resume;
      const command = isOver ? 'retry' : 'resume';
      const first: Hint[] = this.#commands.of('Enter') === command ? [['Enter', meaning]] : hint(command, meaning);
      return [...first, ['V', own.watch], ...(isOver ? [review] : []), ...quit];
    }
    if (this.#result)
      return [...hint('retry', words.again), ['V', own.watch], review, ['N', own.rename], ['H', places.hall], ...quit];
    return [
      ...hint('resume', words.resume),
      ...hint('retry', words.controls.retry),
      ...quit,
      ['O', places.settings],
      ['/', places.help],
    ];
  }
}
