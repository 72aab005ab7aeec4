import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { hallPageWords } from '../../i18n/hall-page.ts';
import { webWords } from '../../i18n/web.ts';
import { loadSavedGames, type SavedGame } from '../../node/saved-game.ts';
import { entryName } from '../../present/hall.ts';
import { unfinishedSummary } from '../../present/unfinished.ts';
import type { App, View } from '../app.ts';
import { ownerOfSave, resumeSaved } from '../autosave.ts';
import { arrowStep, isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint, scrolled, stepped } from '../screen/widgets.ts';
import { terminalWords } from '../words.ts';
import { openSaved } from './open-saved.ts';

/** The saved games, each to be continued or given up. */
export class UnfinishedView implements View {
  readonly #app: App;
  readonly #ruleSets: readonly Rules[];
  #saves: readonly SavedGame[] = [];
  #row = 0;
  #isAsking = false;

  constructor(app: App, ruleSets: readonly Rules[]) {
    this.#app = app;
    this.#ruleSets = ruleSets;
  }

  enter(): void {
    this.#saves = loadSavedGames(this.#app.report);
    this.#row = 0;
  }

  key(key: Key): void {
    const saved = this.#saves.at(this.#row);
    if (this.#isAsking) {
      this.#isAsking = false;
      if (saved && key.code === 'KeyY') this.#giveUp(saved);
    } else if (isBack(key)) this.#app.back();
    else if (!saved) return;
    else if (key.code === 'Enter') openSaved(this.#app, saved.path, this.#ruleSets);
    else if (key.code === 'KeyD') this.#isAsking = true;
    else this.#row = stepped(this.#row, arrowStep(key, 'down'), this.#saves.length);
  }

  #giveUp({ path }: SavedGame): void {
    this.#app.trySaving(async () => {
      const game = resumeSaved(this.#app, path);
      if (game) await this.#app.games.giveUp(game);
      this.enter();
    });
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const words = app.say(hallPageWords).unfinished;
    const { choose, confirmGiveUp } = app.say(terminalWords);
    const hints: Hint[] = [
      ['Enter', app.say(gameWords).resume],
      ['↑ ↓', choose],
      ['D', words.drop],
      ['Esc', app.say(webWords).back],
    ];
    const { x, y, width, height } = drawPage(canvas, words.title(this.#saves.length), hints, theme);
    scrolled(this.#saves, this.#row, height - 2).forEach(([index, { path, replay }], line) => {
      const isChosen = index === this.#row;
      const whose = app.players.areSeveral ? `${entryName(ownerOfSave(app, path), app.language)} · ` : '';
      const text = `${isChosen ? '›' : ' '} ${whose}${unfinishedSummary(replay, app.language)}`;
      canvas.write(x, y + line, canvas.clip(text, width), isChosen ? theme.strong : theme.text);
    });
    if (this.#isAsking) canvas.write(x, y + height - 1, confirmGiveUp, theme.accent);
    return null;
  }
}
