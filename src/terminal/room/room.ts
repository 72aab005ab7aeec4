import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { roomWords } from '../../i18n/room.ts';
import type { App, View } from '../app.ts';
import { isBack, isFresh, type Key } from '../input/key.ts';
import type { Canvas, Size } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint, LEAST_PAGE } from '../screen/widgets.ts';
import type { Caret } from '../terminal.ts';
import type { JoinedRoom } from './joined.ts';
import { LobbyView } from './lobby.ts';
import { RoomMatchView } from './match.ts';

/** After these, asking again cannot help. */
const FINAL = ['noRoom', 'removed', 'roomEnded', 'otherVersion', 'stopped'];

/** A room, from the door to the goodbye. It holds its own views, since a match starts over whichever is open. */
export class RoomView implements View {
  readonly takesHeldKeys = true;
  readonly #app: App;
  readonly #joined: JoinedRoom;
  readonly #onLeft: () => void;
  readonly #lobby: View;
  #view: View;
  /** The seed of the latest match that was shown. */
  #seed: number | null = null;

  constructor(app: App, joined: JoinedRoom, ruleSets: readonly Rules[], onLeft: () => void) {
    this.#app = app;
    this.#joined = joined;
    this.#onLeft = onLeft;
    this.#lobby = new LobbyView(app, joined, ruleSets, this.#show);
    this.#view = this.#lobby;
  }

  get rules(): Rules | undefined {
    return this.#view.rules;
  }

  get isRunning(): boolean {
    return this.#view.isRunning ?? false;
  }

  /** With no view, it goes back to the lobby. */
  readonly #show = (view = this.#lobby): void => {
    this.#view = view;
  };

  enter(): void {
    this.#joined.onChange = () => this.#follow();
    this.#joined.enter();
  }

  #follow(): void {
    const app = this.#app;
    const { status, code, isPlaying, round, outcome, problem } = this.#joined.client;
    // A match with no outcome is one whose seat was lost with the link.
    if (status === 'out' || (this.#seed !== null && !isPlaying && !outcome)) {
      this.#seed = null;
      this.#show();
    } else if (isPlaying && round && round.setup.seed !== this.#seed) {
      this.#seed = round.setup.seed;
      this.#show(new RoomMatchView(app, this.#joined, round, () => this.#show()));
    }
    if (problem && !code) app.quit();
    else app.refresh();
  }

  leave(): void {
    const { client } = this.#joined;
    if (client.problem) this.#app.exitMessages.add(client.problem.describe(this.#app.language));
    client.leave();
    this.#onLeft();
  }

  needs(window: Size, theme: Theme): Size {
    return this.#view.needs?.(window, theme) ?? LEAST_PAGE;
  }

  tick(now: number): void {
    this.#view.tick?.(now);
  }

  sight(now: number): string {
    return this.#view.sight?.(now) ?? '';
  }

  pause(now: number): void {
    this.#view.pause?.(now);
  }

  get #canRetry(): boolean {
    const { problem } = this.#joined.client;
    return problem !== null && !FINAL.includes(problem.code);
  }

  get #isIn(): boolean {
    const { status } = this.#joined.client;
    return status === 'in' || status === 'reconnecting';
  }

  key(key: Key, now: number): void {
    const isMenuKey = isFresh(key) || (key.kind === 'repeat' && key.code.startsWith('Arrow'));
    if (!isMenuKey && !this.#view.takesHeldKeys) return;
    if (this.#isIn) this.#view.key(key, now);
    else if (isBack(key)) this.#app.back();
    else if (key.code === 'Enter' && this.#canRetry) this.enter();
  }

  draw(canvas: Canvas, theme: Theme, now: number): Caret | null {
    if (this.#isIn) return this.#view.draw(canvas, theme, now);
    const app = this.#app;
    const words = app.say(roomWords);
    const { problem } = this.#joined.client;
    const retry: Hint[] = this.#canRetry ? [['Enter', words.tryAgain]] : [];
    const page = drawPage(
      canvas,
      problem ? words.left : words.title,
      [...retry, ['Q', app.say(gameWords).quit]],
      theme,
    );
    const lines = canvas.wrap(problem?.describe(app.language) ?? words.status.joining, page.width);
    for (const [line, text] of lines.entries()) canvas.write(page.x, page.y + line, text, theme.text);
    return null;
  }
}
