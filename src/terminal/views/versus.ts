import { LEVELS, type Level, MOST_ROUNDS_TO_WIN } from '../../modes/opponent.ts';
import { gameWords } from '../../words/game.ts';
import { terminalWords } from '../../words/terminal.ts';
import { versusWords } from '../../words/versus.ts';
import { webWords } from '../../words/web.ts';
import type { App, View } from '../app.ts';
import { isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint } from '../screen/widgets.ts';
import { choiceRow, Form, type Row } from './form.ts';
import { MatchView } from './match.ts';

/** The choice of an opponent, before a match. */
export class VersusView implements View {
  readonly #app: App;
  readonly #form = new Form();

  constructor(app: App) {
    this.#app = app;
  }

  /** Two people cannot share a terminal that repeats only the last key pressed. */
  get #level(): Level {
    const { opponent } = this.#app.settings;
    return opponent === 'person' ? 1 : opponent;
  }

  key(key: Key): void {
    if (isBack(key)) this.#app.back();
    else if (key.code === 'Enter') this.#app.open(new MatchView(this.#app, this.#level));
    else this.#form.key(this.#rows(), key);
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const { play, back } = app.say(webWords);
    const { choose, change } = app.say(terminalWords);
    const hints: Hint[] = [
      ['Enter', play],
      ['↑ ↓', choose],
      ['← →', change],
      ['Esc', back],
    ];
    const page = drawPage(canvas, app.say(gameWords).modes.versus, hints, theme);
    const intro = canvas.wrap(app.say(versusWords).intro, page.width);
    for (const [line, text] of intro.entries()) canvas.write(page.x, page.y + line, text, theme.label);
    this.#form.draw(canvas, { ...page, y: page.y + intro.length + 1, height: 5 }, this.#rows(), theme);
    return null;
  }

  #rows(): Row[] {
    const app = this.#app;
    const words = app.say(versusWords);
    const levels = LEVELS.map((level) => [level, `${level} ${words.levels[level].title}`] as const);
    const lengths = Array.from(
      { length: MOST_ROUNDS_TO_WIN },
      (_, index) => [index + 1, words.firstTo(index + 1)] as const,
    );
    const opponent = { label: words.opponent, help: words.levels[this.#level].pitch };
    return [
      choiceRow(opponent, this.#level, levels, (level) => app.changeSettings({ opponent: level })),
      choiceRow({ label: words.length }, app.settings.firstTo, lengths, (firstTo) => app.changeSettings({ firstTo })),
    ];
  }
}
