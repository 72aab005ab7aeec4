import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { settingsWords } from '../../i18n/settings.ts';
import { versusWords } from '../../i18n/versus.ts';
import { webWords } from '../../i18n/web.ts';
import { LEVELS, type Level, MOST_ROUNDS_TO_WIN } from '../../modes/opponent.ts';
import type { Setup } from '../../modes/setup.ts';
import { startSearchWorker } from '../../node/search-client.ts';
import { rulesTitle } from '../../present/figures.ts';
import { choosing, tuningSliders } from '../../present/tuning.ts';
import { rematchSetup } from '../../session/retry.ts';
import { seatBots, versusSetup } from '../../session/versus.ts';
import type { App, View } from '../app.ts';
import type { ActiveGame } from '../autosave.ts';
import { newGame } from '../autosave.ts';
import { isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint } from '../screen/widgets.ts';
import { terminalWords } from '../words.ts';
import { choiceRow, Form, type Row } from './form.ts';
import { PlayView } from './play.ts';

export function matchView(app: App, game: ActiveGame, ruleSets: readonly Rules[]): View {
  const { session } = game;
  const rematch = (): View => newMatchView(app, rematchSetup(session.setup, app.settings, ruleSets), ruleSets);
  seatBots(session, startSearchWorker);
  for (const [seat, { bot, name }] of session.setup.seats.entries()) {
    if (bot === null || !name || session.status === 'over') continue;
    if (name === app.guest?.name) session.seat(seat, app.guest.start());
    else app.report(hostedProblem.standIn(name));
  }
  return new PlayView(app, game, rematch);
}

export function newMatchView(app: App, setup: Setup, ruleSets: readonly Rules[]): View {
  return matchView(app, newGame(app, setup), ruleSets);
}

/** The choice of an opponent, before a match. */
export class VersusView implements View {
  readonly #app: App;
  readonly #ruleSets: readonly Rules[];
  readonly #form = new Form();

  constructor(app: App, ruleSets: readonly Rules[]) {
    this.#app = app;
    this.#ruleSets = ruleSets;
  }

  get #rules(): Rules {
    return this.#ruleSets.find(({ name }) => name === this.#app.settings.versusRules) ?? this.#ruleSets[0];
  }

  /** Two people cannot share a terminal that repeats only the last key pressed. */
  get #level(): Level {
    const { opponent } = this.#app.settings;
    return opponent === 'person' ? 1 : opponent;
  }

  key(key: Key): void {
    const app = this.#app;
    if (isBack(key)) app.back();
    else if (key.code === 'Enter')
      app.open(newMatchView(app, versusSetup(this.#rules, this.#level, app.settings), this.#ruleSets));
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
    this.#form.draw(canvas, { ...page, y: page.y + intro.length + 1, height: 9 }, this.#rows(), theme);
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
    const sets = this.#ruleSets.map((rules) => [rules, rulesTitle(rules.name, app.say(gameWords))] as const);
    const { off, on } = app.say(settingsWords);
    const offAndOn = [
      [false, off],
      [true, on],
    ] as const;
    const opponent = { label: words.opponent, help: words.levels[this.#level].pitch };
    return [
      choiceRow(opponent, this.#level, levels, (level) => app.changeSettings(choosing(level))),
      choiceRow({ label: words.length }, app.settings.firstTo, lengths, (firstTo) => app.changeSettings({ firstTo })),
      choiceRow({ label: app.say(webWords).ruleSet }, this.#rules, sets, ({ name }) =>
        app.changeSettings({ versusRules: name }),
      ),
      ...tuningSliders(this.#level, app.settings, app.language).map(({ label, stops, chosen }) =>
        choiceRow({ label }, stops[chosen][0], stops, (change) =>
          app.changeSettings({ ...change, opponent: this.#level }),
        ),
      ),
      choiceRow(
        { label: words.tuning.adapts, help: words.tuning.adaptsHelp },
        app.settings.opponentAdapts,
        offAndOn,
        (opponentAdapts) => app.changeSettings({ opponentAdapts, opponent: this.#level }),
      ),
    ];
  }
}
