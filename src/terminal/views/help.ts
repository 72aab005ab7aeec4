import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { helpWords } from '../../i18n/help.ts';
import { webWords } from '../../i18n/web.ts';
import { rulesTitle } from '../../present/figures.ts';
import { builtInName } from '../../rules/fingerprint.ts';
import { keysFor } from '../../session/keys.ts';
import type { App, View } from '../app.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawHints, drawPage } from '../screen/widgets.ts';
import { keyHints } from './key-hints.ts';

/** How to play one rule set. Any key closes it. */
export class HelpView implements View {
  readonly #app: App;
  readonly #rules: Rules;

  constructor(app: App, rules: Rules) {
    this.#app = app;
    this.#rules = rules;
  }

  key(): void {
    this.#app.back();
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const words = app.say(gameWords);
    const { places, back } = app.say(webWords);
    const { basics, tips } = app.say(helpWords);
    const name = builtInName(this.#rules);
    const page = drawPage(canvas, `${places.help} · ${rulesTitle(this.#rules.name, words)}`, [['Esc', back]], theme);
    const room = page.height - drawHints(canvas, page, keyHints(keysFor(this.#rules, app.settings), words), theme);
    const lines = [basics, '', name ? tips[name] : ''].flatMap((text) => canvas.wrap(text, page.width));
    for (const [index, line] of lines.slice(0, room).entries()) canvas.write(page.x, page.y + index, line, theme.text);
    return null;
  }
}
