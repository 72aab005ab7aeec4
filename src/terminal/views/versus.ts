import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { roomWords } from '../../i18n/room.ts';
import { settingsWords } from '../../i18n/settings.ts';
import { versusWords } from '../../i18n/versus.ts';
import { webWords } from '../../i18n/web.ts';
import { LADDER } from '../../modes/ladder.ts';
import { LEVELS, type Level, MOST_ROUNDS_TO_WIN } from '../../modes/opponent.ts';
import type { Setup } from '../../modes/setup.ts';
import { BATTLE_PRESETS } from '../../modes/versus.ts';
import { startSearchWorker } from '../../node/search-client.ts';
import { loadStore } from '../../node/store-file.ts';
import { rulesTitle } from '../../present/figures.ts';
import { choosing, rungStrength, tuningSliders } from '../../present/tuning.ts';
import { highestBeaten, ladderStore, nextRung } from '../../records/ladder.ts';

import { nextMatchSetup, seatBots, versusSetup } from '../../session/versus.ts';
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
  const rematch = (): View => newMatchView(app, nextMatchSetup(session, app.settings, ruleSets), ruleSets);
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
  #beaten = -1;
  #rung = 1;
  #isUnfolded = false;

  constructor(app: App, ruleSets: readonly Rules[]) {
    this.#app = app;
    this.#ruleSets = ruleSets;
  }

  get #rules(): Rules {
    return this.#ruleSets.find(({ name }) => name === this.#app.settings.versusRules) ?? this.#ruleSets[0];
  }

  /** Two people cannot share a terminal that repeats only the last key pressed. */
  get #opponent(): Level | 'ladder' {
    const { opponent } = this.#app.settings;
    return opponent === 'person' ? 'ladder' : opponent;
  }

  /** A win that is new moves the choice on to the next rung. */
  enter(): void {
    const [progress, { player }] = [loadStore(ladderStore, this.#app.report), this.#app.players.ownerOf()];
    if (highestBeaten(progress, player) !== this.#beaten) this.#rung = nextRung(progress, player);
    this.#beaten = highestBeaten(progress, player);
  }

  key(key: Key): void {
    const app = this.#app;
    if (isBack(key)) app.back();
    else if (key.code === 'Enter')
      app.open(newMatchView(app, versusSetup(this.#rules, this.#opponent, app.settings, this.#rung), this.#ruleSets));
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
    this.#form.draw(
      canvas,
      { ...page, y: page.y + intro.length + 1, height: Math.min(11, page.height - intro.length - 1) },
      this.#rows(),
      theme,
    );
    return null;
  }

  #rows(): Row[] {
    const app = this.#app;
    const words = app.say(versusWords);
    const { battlePreset } = app.settings;
    const presets = BATTLE_PRESETS.map((preset) => [preset, words.presets[preset].title] as const);
    const preset = { label: app.say(roomWords).options.preset, help: words.presets[battlePreset].pitch };
    const unfold = (): void => {
      this.#isUnfolded = true;
    };
    return [
      this.#opponentRow(),
      choiceRow(preset, battlePreset, presets, (picked) => app.changeSettings({ battlePreset: picked })),
      ...(this.#isUnfolded ? this.#detailRows() : [{ label: words.more, value: '…', change: unfold }]),
    ];
  }

  /** The ladder's rungs, and after them the levels. */
  #opponentRow(): Row {
    const [app, opponent] = [this.#app, this.#opponent];
    const { ladder, levels, level, opponent: label } = app.say(versusWords);
    const rungs = ladder.names.map((name, index) => {
      const text = `${ladder.title} ${index + 1} ${name}${index < this.#beaten ? ` (${ladder.beaten})` : ''}`;
      return [index + 1, text] as const;
    });
    const others = LEVELS.map((each) => [LADDER.length + each, `${level} ${each} ${levels[each].title}`] as const);
    const help = opponent === 'ladder' ? rungStrength(this.#rung, app.language) : levels[opponent].pitch;
    const chosen = opponent === 'ladder' ? this.#rung : LADDER.length + opponent;
    return choiceRow({ label, help }, chosen, [...rungs, ...others], (picked) => {
      if (picked <= LADDER.length) this.#rung = picked;
      app.changeSettings(choosing(picked <= LADDER.length ? 'ladder' : LEVELS[picked - LADDER.length - 1]));
    });
  }

  #detailRows(): Row[] {
    const [app, opponent] = [this.#app, this.#opponent];
    const words = app.say(versusWords);
    const lengths = Array.from(
      { length: MOST_ROUNDS_TO_WIN },
      (_, index) => [index + 1, words.firstTo(index + 1)] as const,
    );
    const sets = this.#ruleSets.map((rules) => [rules, rulesTitle(rules.name, app.say(gameWords))] as const);
    return [
      choiceRow({ label: words.length }, app.settings.firstTo, lengths, (firstTo) => app.changeSettings({ firstTo })),
      choiceRow({ label: app.say(webWords).ruleSet }, this.#rules, sets, ({ name }) =>
        app.changeSettings({ versusRules: name }),
      ),
      ...(opponent === 'ladder' ? [] : this.#tuningRows(opponent)),
    ];
  }

  #tuningRows(level: Level): Row[] {
    const app = this.#app;
    const { adapts, adaptsHelp } = app.say(versusWords).tuning;
    const { off, on } = app.say(settingsWords);
    const offAndOn = [
      [false, off],
      [true, on],
    ] as const;
    return [
      ...tuningSliders(level, app.settings, app.language).map(({ label, stops, chosen }) =>
        choiceRow({ label }, stops[chosen][0], stops, (change) => app.changeSettings(change)),
      ),
      choiceRow({ label: adapts, help: adaptsHelp }, app.settings.opponentAdapts, offAndOn, (opponentAdapts) =>
        app.changeSettings({ opponentAdapts }),
      ),
    ];
  }
}
