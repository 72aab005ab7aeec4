import { startLevels } from '../../engine/levels.ts';
import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { hallPageWords } from '../../i18n/hall-page.ts';
import { lessonWords } from '../../i18n/lessons.ts';
import { playerWords } from '../../i18n/players.ts';
import { practiceWords } from '../../i18n/practice.ts';
import { webWords } from '../../i18n/web.ts';
import { type ModeName, modeNamesFor } from '../../modes/mode.ts';
import { loadSavedGames, type SavedGame } from '../../node/saved-game.ts';
import { rulesTitle } from '../../present/figures.ts';
import { entryName } from '../../present/hall.ts';
import { unfinishedSummary } from '../../present/unfinished.ts';
import { builtInName } from '../../rules/fingerprint.ts';
import { startLevelFor } from '../../session/selection.ts';
import type { App, View } from '../app.ts';
import { ownerOfSave } from '../autosave.ts';
import { arrowStep, isBack, type Key } from '../input/key.ts';
import type { Box, Canvas } from '../screen/canvas.ts';
import { drawTile } from '../screen/field.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint, nextOf, scrolled, stepped } from '../screen/widgets.ts';
import { terminalWords } from '../words.ts';
import { HallView } from './hall.ts';
import { HelpView } from './help.ts';
import { openSaved } from './open-saved.ts';
import { soloView } from './play.ts';
import { playersView } from './players.ts';
import { SettingsView } from './settings.ts';

const SWATCH = ['I', 'T', 'S', 'L'] as const;
const TITLE_COLUMNS = 14;

/** The home screen: the rule sets, the mode, and a key for each other place. */
export class MenuView implements View {
  readonly #app: App;
  readonly #ruleSets: readonly Rules[];
  #rules: Rules;
  #wantedMode: ModeName;
  #saves: readonly SavedGame[] = [];

  constructor(app: App, ruleSets: readonly Rules[], rules?: Rules) {
    this.#app = app;
    this.#ruleSets = ruleSets;
    this.#rules = rules ?? ruleSets.find(({ name }) => name === app.settings.rules) ?? ruleSets[0];
    this.#wantedMode = app.settings.mode;
  }

  get rulesChosen(): Rules {
    return this.#rules;
  }

  get #mode(): ModeName {
    return modeNamesFor(this.#rules).includes(this.#wantedMode) ? this.#wantedMode : 'marathon';
  }

  /** The current player's latest unfinished game. */
  get #ownSave(): SavedGame | undefined {
    const { player } = this.#app.players.ownerOf();
    return this.#saves.find(({ path }) => ownerOfSave(this.#app, path).player === player);
  }

  enter(): void {
    this.#saves = loadSavedGames(this.#app.report);
  }

  /** A game of the chosen rule set. */
  newGame(mode = this.#mode, seed: number | null = null, startLevel?: number): View {
    return soloView(this.#app, { rules: this.#rules, mode, seed, startLevel });
  }

  key(key: Key): void {
    const app = this.#app;
    const rules = this.#rules;
    const { code } = key;
    if (isBack(key)) app.back();
    else if (code === 'Enter' || code === 'Space') {
      app.changeSettings({ rules: rules.name, mode: this.#mode });
      app.open(this.newGame());
    } else if (code === 'KeyC' && this.#ownSave) openSaved(app, this.#ownSave.path, this.#ruleSets);
    else if (code === 'KeyN') app.open(playersView(app));
    else if (code === 'KeyU' && this.#saves.length > 0)
      void import('./unfinished.ts').then(({ UnfinishedView }) => app.open(new UnfinishedView(app, this.#ruleSets)));
    else if (code === 'KeyH') app.open(new HallView(app));
    else if (code === 'KeyO') app.open(new SettingsView(app));
    else if (code === 'Slash') app.open(new HelpView(app, rules));
    // The computer's code loads when it is asked for.
    else if (code === 'KeyV')
      void import('./versus.ts').then(({ VersusView }) => app.open(new VersusView(app, this.#ruleSets)));
    else if (code === 'KeyW') void import('./computer.ts').then((late) => app.open(new late.ComputerView(app, rules)));
    else if (code === 'KeyP')
      void import('../learn/practice.ts').then((late) => app.open(late.practiceView(app, rules)));
    else if (code === 'KeyL') void import('../learn/lessons.ts').then((late) => app.open(new late.LessonsView(app)));
    else if (code === 'Minus' || code === 'Equal') this.#changeLevel(code === 'Minus' ? -1 : 1);
    else {
      this.#wantedMode = nextOf(modeNamesFor(rules), this.#mode, arrowStep(key, 'across'));
      this.#rules = nextOf(this.#ruleSets, rules, arrowStep(key, 'down'));
    }
  }

  #changeLevel(by: number): void {
    const { settings } = this.#app;
    const { min, max } = startLevels(this.#rules.levels);
    const level = min + stepped(startLevelFor(this.#rules, settings) - min, by, max - min + 1);
    this.#app.changeSettings({ startLevels: { ...settings.startLevels, [this.#rules.name]: level } });
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const words = app.say(gameWords);
    const web = app.say(webWords);
    const title = theme.glyphs === 'ascii' ? words.title : 'Fangkuai 方块';
    const page = drawPage(canvas, title, this.#hints(), theme);
    if (app.players.areSeveral) {
      const name = entryName(app.players.ownerOf(), app.language);
      const player = canvas.clip(app.say(playerWords).current(name), page.width - 20);
      canvas.writeRight(page.x + page.width, page.y - 2, player, theme.strong);
      canvas.write(page.x + page.width - canvas.measure(player) - 2, page.y - 2, 'N', theme.label);
    }
    const listLines = Math.min(this.#ruleSets.length, page.height - 5);
    this.#drawRuleSets(canvas, { ...page, height: listLines }, theme);

    let y = page.y + listLines + 1;
    const row = (keys: string, label: string, value: string): void => {
      canvas.write(page.x + 2, y, keys, theme.label);
      canvas.write(page.x + 13, y, label, theme.text);
      const x = page.x + 13 + TITLE_COLUMNS;
      canvas.write(x, y++, canvas.clip(value, page.x + page.width - x), theme.strong);
    };
    row('← →', web.mode, words.modes[this.#mode]);
    const { min, max } = startLevels(this.#rules.levels);
    if (max > min) row('- +', words.startLevel, String(startLevelFor(this.#rules, app.settings)));
    if (this.#saves.length === 0) return null;
    y = page.y + listLines + 3;
    const own = this.#ownSave;
    if (own) row('C', words.resume, unfinishedSummary(own.replay, app.language));
    canvas.write(page.x + 2, y, 'U', theme.label);
    canvas.write(page.x + 13, y, app.say(hallPageWords).unfinished.title(this.#saves.length), theme.text);
    return null;
  }

  #drawRuleSets(canvas: Canvas, { x, y, width, height }: Box, theme: Theme): void {
    const app = this.#app;
    const words = app.say(gameWords);
    scrolled(this.#ruleSets, this.#ruleSets.indexOf(this.#rules), height).forEach(([, rules], line) => {
      const isChosen = rules === this.#rules;
      const name = builtInName(rules);
      const pitch = name ? words.ruleSets[name].pitch : app.say(webWords).ownRules;
      const skin = app.themeFor(rules);
      if (isChosen) canvas.write(x, y + line, '›', theme.accent);
      SWATCH.forEach((piece, index) => {
        const tile = skin.tile(piece, 'stack');
        drawTile(
          canvas,
          x + 2 + 2 * index,
          y + line,
          tile.text === '  ' ? tile : { ...tile, ink: theme.text, paper: theme.page },
        );
      });
      const title = canvas.clip(rulesTitle(rules.name, words), TITLE_COLUMNS - 1);
      canvas.write(x + 13, y + line, title, isChosen ? theme.strong : theme.text);
      const pitchX = x + 13 + TITLE_COLUMNS;
      canvas.write(pitchX, y + line, canvas.clip(pitch, x + width - pitchX), isChosen ? theme.text : theme.label);
    });
  }

  #hints(): Hint[] {
    const { play, places } = this.#app.say(webWords);
    return [
      ['Enter', play],
      ['↑ ↓', this.#app.say(terminalWords).choose],
      ['V', places.versus],
      ['P', this.#app.say(practiceWords).title],
      ['L', this.#app.say(lessonWords).title],
      ['W', places.computer],
      ['H', places.hall],
      ['O', places.settings],
      ['/', places.help],
      ['Q', this.#app.say(gameWords).quit],
    ];
  }
}
