import type { Rules } from '../../engine/rules.ts';
import { isOver } from '../../engine/state.ts';
import { computerWords } from '../../i18n/computer.ts';
import { featWords } from '../../i18n/feats.ts';
import { gameWords } from '../../i18n/game.ts';
import { webWords } from '../../i18n/web.ts';
import { startSearchWorker } from '../../node/search-client.ts';
import { rulesTitle } from '../../present/figures.ts';
import { botGameFigures } from '../../present/result-figures.ts';
import { BotGame, SPEEDS } from '../../session/bot-game.ts';
import { randomSeed } from '../../session/selection.ts';
import type { App, View } from '../app.ts';
import { arrowStep, isBack, type Key } from '../input/key.ts';
import type { Canvas, Size } from '../screen/canvas.ts';
import { drawStage, stageSize } from '../screen/stage.ts';
import type { Theme } from '../screen/theme.ts';
import { Feats } from './feats.ts';

/** "Watch the computer". */
export class ComputerView implements View {
  readonly rules: Rules;
  readonly #app: App;
  readonly #worker = startSearchWorker();
  readonly #feats = new Feats();
  #speedIndex = SPEEDS.indexOf(1);
  #computer: BotGame;

  constructor(app: App, rules: Rules) {
    this.#app = app;
    this.rules = rules;
    this.#computer = this.#newGame(false);
  }

  get isRunning(): boolean {
    return !this.#computer.paused && !isOver(this.#computer.game);
  }

  #newGame(gravity: boolean): BotGame {
    return new BotGame(this.rules, randomSeed(), this.#worker, performance.now(), { gravity });
  }

  needs({ height }: Size, theme: Theme): Size {
    return stageSize(this.rules, height, theme);
  }

  tick(now: number): void {
    const computer = this.#computer;
    computer.speed = SPEEDS[this.#speedIndex];
    this.#feats.hear(computer.tick(now), computer.game, this.#app.language);
    if (computer.failure) this.#app.reportOnce(computer.failure);
  }

  leave(): void {
    this.#worker.stop();
  }

  key(key: Key): void {
    const { gravity } = this.#computer.setup;
    const faster = arrowStep(key, 'across') - arrowStep(key, 'down');
    this.#speedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.#speedIndex + faster));
    if (isBack(key)) this.#app.back();
    if (key.code === 'Space' || key.code === 'KeyP') this.#computer.paused = !this.#computer.paused;
    if (key.code === 'KeyR' || key.code === 'KeyG') this.#computer = this.#newGame(gravity !== (key.code === 'KeyG'));
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const words = app.say(gameWords);
    const own = app.say(computerWords);
    const { game, speed, paused, setup } = this.#computer;
    drawStage(canvas, canvas.all, {
      game,
      theme,
      words,
      wantsGhost: app.settings.ghost !== 'off',
      title: [app.say(webWords).places.computer, `${rulesTitle(this.rules.name, words)} · ${speed}×`],
      figures: botGameFigures(game),
      feats: this.#feats.names,
      hints: [
        [words.spaceKey, paused ? words.resume : words.controls.pause],
        ['↑ ↓', own.speed],
        ['G', `${own.gravity} [${setup.gravity ? 'x' : ' '}]`],
        ['R', words.controls.retry],
        ['Q', words.quit],
      ],
      banner: game.phase.kind === 'over' ? app.say(featWords).endings[game.phase.ending] : '',
    });
    return null;
  }
}
