import type { Rules } from '../../engine/rules.ts';
import { isOver } from '../../engine/state.ts';
import { gameWords } from '../../i18n/game.ts';
import { roomWords } from '../../i18n/room.ts';
import { createSetup } from '../../modes/setup.ts';
import { roomStatus, roomWarning } from '../../present/room.ts';
import { controlOf, keysFor } from '../../session/keys.ts';
import { randomSeed } from '../../session/selection.ts';
import { Session } from '../../session/session.ts';
import type { App, View } from '../app.ts';
import { isBack, isFresh, type Key } from '../input/key.ts';
import type { Canvas, Size } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import type { Hint } from '../screen/widgets.ts';
import { Boards, boardsSize } from '../views/boards.ts';
import { keyHints } from '../views/key-hints.ts';
import type { JoinedRoom } from './joined.ts';
import { SeatKeys } from './seat-keys.ts';
import { belowStatus, drawStatus } from './status-line.ts';

interface WarmUp {
  readonly session: Session;
  readonly boards: Boards;
  readonly keys: SeatKeys;
}

/** A game under the room's rules, to pass the wait. It is not kept, and starts again when it ends. */
export class WarmUpView implements View {
  readonly takesHeldKeys = true;
  readonly isRunning = true;
  readonly rules: Rules;
  readonly #app: App;
  readonly #joined: JoinedRoom;
  readonly #close: () => void;
  #game: WarmUp;

  constructor(app: App, joined: JoinedRoom, close: () => void) {
    this.#app = app;
    this.#joined = joined;
    this.#close = close;
    this.rules = joined.client.options.rules;
    this.#game = this.#newGame(performance.now());
  }

  #newGame(now: number): WarmUp {
    const app = this.#app;
    const seats = [{ team: 0, handling: app.settings.handling, bot: null }];
    const session = new Session(createSetup(this.rules, randomSeed(), { seats }), now);
    return {
      session,
      boards: new Boards(app, session),
      keys: new SeatKeys(session, keysFor(this.rules, app.settings)),
    };
  }

  needs({ height }: Size, theme: Theme): Size {
    return boardsSize(this.#game.session.setup, height, theme);
  }

  tick(now: number): void {
    if (isOver(this.#game.session.game)) this.#game = this.#newGame(now);
    this.#game.boards.tick(now);
    this.#game.keys.update(now);
  }

  sight(): string {
    return this.#game.boards.sight();
  }

  pause(now: number): void {
    this.#game.keys.release(now);
  }

  key(key: Key, now: number): void {
    this.tick(now);
    const { keys } = this.#game;
    if (keys.move(key, now) || !isFresh(key)) return;
    if (isBack(key)) this.#close();
    else if (controlOf(keys.bindings, key.code) === 'retry') this.#game = this.#newGame(now);
  }

  draw(canvas: Canvas, theme: Theme, now: number): null {
    const app = this.#app;
    const { client, said } = this.#joined;
    const { session, boards, keys } = this.#game;
    const { warmUp, lobby } = app.say(roomWords);
    const hints: Hint[] = keyHints({ ...keys.bindings, pause: [] }, app.say(gameWords));
    boards.draw(canvas, belowStatus(canvas, session.setup, theme), theme, { solo: { title: [warmUp], hints } });
    drawStatus(
      canvas,
      roomWarning(client, app.language) || said || roomStatus(client, now, app.language),
      [['Esc', lobby]],
      theme,
    );
    return null;
  }
}
