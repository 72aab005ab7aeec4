import type { Rules } from '../../engine/rules.ts';
import { type Game, isOver } from '../../engine/state.ts';
import { gameWords } from '../../i18n/game.ts';
import { roomWords } from '../../i18n/room.ts';
import { versusWords } from '../../i18n/versus.ts';
import { STRATEGIES } from '../../match/targets.ts';
import type { OnlineRound } from '../../net/online-round.ts';
import type { Figure } from '../../present/figures.ts';
import { matchFigures, seatNames } from '../../present/match-figures.ts';
import { canCallBack, delayText, endingText, outcomeText, roomStatus, roomWarning } from '../../present/room.ts';
import { controlOf, keysFor } from '../../session/keys.ts';
import type { App, View } from '../app.ts';
import { arrowStep, isBack, isFresh, type Key } from '../input/key.ts';
import type { Canvas, Size } from '../screen/canvas.ts';
import type { Colour } from '../screen/colour.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPanel, type Hint, nextOf, type PanelLine, panelWidth } from '../screen/widgets.ts';
import { Boards, boardsSize } from '../views/boards.ts';
import { ratingLines, roundLines } from '../views/match-result.ts';
import { terminalWords } from '../words.ts';
import type { JoinedRoom } from './joined.ts';
import { drawRanking, rankedSeats } from './ranking.ts';
import { SeatKeys } from './seat-keys.ts';
import { belowStatus, drawStatus } from './status-line.ts';

/** Moves that were meant for the last piece must not answer the result. */
const LATE_MOVES_MS = 400;
const RANKING_COLUMNS = 40;
const MOST_STANDINGS = 10;
const NAME_COLUMNS = 22;

/** A room's match, played or watched, from its first countdown to its result. */
export class RoomMatchView implements View {
  readonly takesHeldKeys = true;
  readonly rules: Rules;
  readonly #app: App;
  readonly #joined: JoinedRoom;
  readonly #close: () => void;
  readonly #keys: SeatKeys;
  #round: OnlineRound;
  #boards: Boards;
  /** The seat that an onlooker has picked. */
  #watched: number | null = null;
  #isMenuOpen = false;
  #lastMoveAt = 0;

  constructor(app: App, joined: JoinedRoom, round: OnlineRound, close: () => void) {
    this.#app = app;
    this.#joined = joined;
    this.#close = close;
    this.#round = round;
    this.#boards = new Boards(app, round);
    this.rules = round.setup.rules;
    const gameNow = (): Game => this.#round.game;
    const controller = {
      get game(): Game {
        return gameNow();
      },
      input: (...input: Parameters<OnlineRound['input']>): void => this.#round.input(...input),
    };
    this.#keys = new SeatKeys(controller, keysFor(this.rules, app.settings));
    // Keys that were down when the last match ended have long been let go.
    this.#keys.release(performance.now());
  }

  get isRunning(): boolean {
    return this.#joined.client.isPlaying;
  }

  /** Whether the player has no board in play, and looks at the others'. */
  get #isOnlooker(): boolean {
    const { seat, game, roundResult } = this.#round;
    return seat === null || (isOver(game) && !roundResult);
  }

  get #canAim(): boolean {
    const { setup, games } = this.#round;
    return !this.#isOnlooker && setup.mode.kind === 'versus' && games.length > 2;
  }

  /** The seats in the order in which they get a board on the screen. */
  get #seats(): number[] {
    const { seat, target, games } = this.#round;
    if (games.length === 2) return seat === 1 ? [1, 0] : [0, 1];
    const first = this.#isOnlooker ? [this.#watched] : [seat, target];
    return [...new Set([...first.filter((each) => each !== null), ...rankedSeats(this.#round)])];
  }

  needs({ height }: Size, theme: Theme): Size {
    return boardsSize(this.#round.setup, height, theme);
  }

  tick(now: number): void {
    const { round } = this.#joined.client;
    if (round && round !== this.#round) {
      this.#round = round;
      this.#boards = new Boards(this.#app, round);
      this.#watched = null;
    }
    this.#boards.tick(now);
    if (!this.#isOnlooker) this.#keys.update(now);
  }

  sight(now: number): string {
    return [
      this.#round.countdownBeat(now),
      roomWarning(this.#joined.client, this.#app.language),
      this.#boards.sight(),
    ].join();
  }

  pause(now: number): void {
    this.#keys.release(now);
  }

  key(key: Key, now: number): void {
    this.tick(now);
    const isSteering = this.isRunning && !this.#isMenuOpen && (!this.#isOnlooker || key.kind === 'release');
    if (isSteering && this.#keys.move(key, now)) {
      this.#lastMoveAt = now;
      return;
    }
    const control = controlOf(this.#keys.bindings, key.code);
    const isMove = control !== null && control !== 'pause' && control !== 'retry';
    if (!isFresh(key) || (isMove && now - this.#lastMoveAt < LATE_MOVES_MS)) return;
    if (!this.isRunning) this.#resultKey(key);
    else if (this.#isMenuOpen) this.#menuKey(key);
    else if (isBack(key) || control === 'pause') {
      this.pause(now);
      this.#isMenuOpen = true;
    } else if (key.code === 'Enter' && canCallBack(this.#joined.client)) this.#joined.client.send('ready', true);
    else if (key.code === 'Tab' && this.#canAim) {
      const joined = this.#joined;
      joined.connection.sync(nextOf(STRATEGIES, joined.connection.strategy, 1));
    } else if (this.#isOnlooker && arrowStep(key, 'across')) {
      this.#watched = nextOf(rankedSeats(this.#round), this.#seats[0], arrowStep(key, 'across'));
    }
  }

  #menuKey({ code }: Key): void {
    const { client } = this.#joined;
    if (code === 'KeyQ') this.#app.back();
    else if (code === 'KeyS' && client.isOwner) client.send('stop', null);
    else if (code === 'Enter' || code === 'Escape') this.#isMenuOpen = false;
  }

  #resultKey(key: Key): void {
    const { client } = this.#joined;
    if (key.code === 'Enter' && !client.me?.isWatching) client.send('ready', true);
    if (key.code === 'Enter' || isBack(key)) this.#close();
  }

  draw(canvas: Canvas, theme: Theme, now: number): null {
    const { language } = this.#app;
    const { client, said } = this.#joined;
    const round = this.#round;
    const beat = this.isRunning && !round.roundResult ? round.countdownBeat(now) : 0;
    const area = belowStatus(canvas, round.setup, theme);
    const seats = this.#seats;
    const boardColumns = boardsSize(round.setup, area.height, theme).width / 2;
    const listColumns = seats.length > 2 ? Math.min(RANKING_COLUMNS, area.width - boardColumns) : 0;
    const width = area.width - listColumns;
    const shown = seats.slice(0, Math.max(1, Math.floor(width / boardColumns)));
    this.#boards.draw(canvas, { ...area, width }, theme, {
      banner: beat > 0 ? String(beat) : client.outcome?.winner === null ? this.#app.say(versusWords).notFinished : '',
      isReplay: true,
      seats: shown,
    });
    if (listColumns > 0) {
      const box = { x: width + 1, y: area.y + 1, width: listColumns - 2, height: area.height - 1 };
      drawRanking(canvas, box, round, seats[0], theme, language);
    }
    if (!this.isRunning) this.#drawResult(canvas, theme);
    else {
      const news =
        roomWarning(client, language) ||
        said ||
        roomStatus(client, now, language) ||
        delayText(client, client.you, language);
      drawStatus(canvas, news, this.#hints(), theme);
      if (this.#isMenuOpen) this.#drawMenu(canvas, theme);
    }
    return null;
  }

  #hints(): Hint[] {
    const words = this.#app.say(roomWords);
    const menu: Hint = ['Esc', words.menu];
    if (canCallBack(this.#joined.client)) return [['Enter', words.ready], menu];
    if (this.#canAim) return [['Tab', `${words.target} > ${words.strategies[this.#joined.connection.strategy]}`], menu];
    return this.#isOnlooker && this.#round.games.length > 2
      ? [['← →', this.#app.say(terminalWords).choose], menu]
      : [menu];
  }

  #drawMenu(canvas: Canvas, theme: Theme): void {
    const words = this.#app.say(roomWords);
    const stop: Hint[] = this.#joined.client.isOwner ? [['S', words.stop]] : [];
    const hints: Hint[] = [['Enter', this.#app.say(gameWords).resume], ...stop, ['Q', words.leave]];
    drawPanel(canvas, [[words.noPause, theme.text]], hints, theme);
  }

  #drawResult(canvas: Canvas, theme: Theme): void {
    const app = this.#app;
    const { client } = this.#joined;
    const { setup, seat: own } = this.#round;
    const words = app.say(roomWords);
    const { figures } = app.say(gameWords);
    const names = seatNames(setup, app.say(versusWords), true);
    const shown = (seat: number): Figure[] => matchFigures(this.#round, seat).slice(0, 2);
    const standings = (client.outcome?.standings ?? []).filter(
      ({ seat }, index) => index < MOST_STANDINGS || seat === own,
    );
    const table = [
      [words.wins, ...shown(0).map(([name]) => figures[name])],
      ...standings.map(({ seat, wins }) => [String(wins), ...shown(seat).map(([, value]) => value)]),
    ];
    const widths = table[0].map((_, column) => 2 + Math.max(...table.map((row) => canvas.measure(row[column]))));
    const [headings, ...cells] = table.map((row) =>
      row.map((cell, column) => ' '.repeat(widths[column] - canvas.measure(cell)) + cell).join(''),
    );
    const width = panelWidth(canvas, NAME_COLUMNS + canvas.measure(headings));
    const wrapped = (text: string, ink: Colour): PanelLine[] =>
      text ? canvas.wrap(text, width).map((line) => [line, ink]) : [];
    const lines: PanelLine[] = [
      ...wrapped(outcomeText(client, app.language), theme.strong),
      ...wrapped(endingText(client, app.language), theme.text),
      ...wrapped(roomWarning(client, app.language), theme.accent),
      ['', theme.label, headings],
      ...standings.map(
        ({ seat, place }, row): PanelLine => [
          canvas.clip(`${place}. ${names[seat]}`, width - canvas.measure(headings)),
          seat === own ? theme.strong : theme.text,
          cells[row],
        ],
      ),
      ...roundLines(app, this.#round, own, theme),
      ...(own === null
        ? []
        : ratingLines(app, client.report?.rating ?? null, theme, (text) => canvas.wrap(text, width))),
    ];
    const rematch: Hint[] = client.me?.isWatching ? [] : [['Enter', app.say(versusWords).rematch]];
    drawPanel(canvas, lines, [...rematch, ['Esc', words.lobby]], theme, width);
  }
}
