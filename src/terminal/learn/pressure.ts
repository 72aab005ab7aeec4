import { NO_PRESSURE } from '../../coach/pressure.ts';
import { practiceWords } from '../../i18n/practice.ts';
import { webWords } from '../../i18n/web.ts';
import { pressureRows } from '../../present/pressure.ts';
import type { Practice } from '../../session/practice.ts';
import type { App, View } from '../app.ts';
import { isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint } from '../screen/widgets.ts';
import { choiceRow, Form, type Row } from '../views/form.ts';
import { terminalWords } from '../words.ts';

/** A practice's level and garbage. */
export class PressureView implements View {
  readonly #app: App;
  readonly #practice: Practice;
  readonly #form = new Form();

  constructor(app: App, practice: Practice) {
    this.#app = app;
    this.#practice = practice;
  }

  key(key: Key): void {
    if (isBack(key) || key.code === 'Enter') this.#app.back();
    else this.#form.key(this.#rows(), key);
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const { choose, change } = app.say(terminalWords);
    const hints: Hint[] = [
      ['↑ ↓', choose],
      ['← →', change],
      ['Esc', app.say(webWords).back],
    ];
    const page = drawPage(canvas, app.say(practiceWords).pressure.title, hints, theme);
    this.#form.draw(canvas, { ...page, height: 8 }, this.#rows(), theme);
    return null;
  }

  #rows(): Row[] {
    const practice = this.#practice;
    const { help } = this.#app.say(practiceWords).pressure;
    return pressureRows(practice.conditions.pressure ?? NO_PRESSURE, practice.game.rules, this.#app.language).map(
      ({ label, options, chosen }) =>
        choiceRow({ label, help }, options[chosen][0], options, (pressure) => practice.setPressure(pressure)),
    );
  }
}
