import { gameWords } from '../../i18n/game.ts';
import { tallyWords } from '../../i18n/tally.ts';
import { type VersusWords, versusWords } from '../../i18n/versus.ts';
import type { MatchFeed } from '../../match/feed.ts';
import { winsOf } from '../../match/result.ts';
import { nameOfMode } from '../../modes/mode.ts';
import { isSolo, type Setup } from '../../modes/setup.ts';
import { revealed } from '../../present/board-cues.ts';
import type { Fight } from '../../present/fight.ts';
import { liveFigures, rulesTitle } from '../../present/figures.ts';
import { seatNames, verdictFor } from '../../present/match-figures.ts';
import { talliesOf, tallyRows } from '../../present/tallies.ts';
import type { App } from '../app.ts';
import type { Box, Canvas, Size } from '../screen/canvas.ts';
import { drawStage, SIDE, type Stage, stageSize } from '../screen/stage.ts';
import type { Theme } from '../screen/theme.ts';
import { Feats } from './feats.ts';

/** The most columns that one of several boards takes in a window of the usual height. A taller one gives it more. */
const WIDEST = 52;
const USUAL_LINES = 24;

/** A window that is too narrow for all of a match's boards shows the first, and at least this many. */
const FEWEST_SHOWN = 2;

export interface BoardsLook extends Pick<Stage, 'isVeiled' | 'banner'> {
  readonly isReplay?: boolean;
  /** The seats to show, in order, if not the first that fit. */
  readonly seats?: readonly number[];
  /** What a solo game shows in place of its usual title, figures and so on. */
  readonly solo?: Partial<Stage>;
}

export function boardsSize(setup: Setup, lines: number, theme: Theme): Size {
  if (isSolo(setup)) return stageSize(setup.rules, lines, theme);
  const { width, height } = stageSize(setup.rules, lines, theme, SIDE.slim);
  return { width: FEWEST_SHOWN * width, height };
}

function fightLines(fight: Fight | null, { fight: words }: VersusWords): Stage['notes'] {
  if (!fight) return [];
  const { clock, growth, backToBacks, isCharged, spike } = fight;
  return [
    [clock, false],
    [growth, true],
    [backToBacks > 0 ? words.backToBack(backToBacks) : '', isCharged],
    [spike > 0 ? words.spike(spike) : '', true],
  ];
}

/** The boards of a match side by side, in play or in a replay. */
export class Boards {
  readonly #app: App;
  readonly #feed: MatchFeed;
  readonly #feats: readonly Feats[];

  constructor(app: App, feed: MatchFeed) {
    this.#app = app;
    this.#feed = feed;
    this.#feats = feed.games.map(() => new Feats());
  }

  tick(now: number): void {
    for (const [seat, feats] of this.#feats.entries()) {
      feats.hear(this.#feed.tick(now, seat), this.#feed.games[seat], this.#app.language);
    }
  }

  /** Text that changes whenever time changes what the boards show. */
  sight(): string {
    const sights = this.#feed.games.map((game, seat) => {
      const { phase, pieces, holdUsed, frame, garbage } = game;
      const isSteady = phase.kind === 'falling' && garbage.incoming.length === 0;
      const field = isSteady ? [phase.piece, phase.rotation, phase.x, phase.y] : frame;
      return [
        pieces,
        holdUsed,
        garbage.entered,
        field,
        this.#feats[seat].names,
        JSON.stringify(this.#feats[seat].fight),
        liveFigures(game),
        talliesOf(game)?.sections,
      ];
    });
    return [this.#feed.results.length, sights].join();
  }

  /** Returns where the first field is. */
  draw(canvas: Canvas, area: Box, theme: Theme, { solo, isReplay, seats, ...look }: BoardsLook): Box {
    const app = this.#app;
    const { setup, games, results, roundResult } = this.#feed;
    const words = app.say(gameWords);
    const common = { ...look, words, wantsGhost: app.settings.ghost !== 'off' };
    if (isSolo(setup)) {
      const [game] = games;
      const title = [rulesTitle(setup.rules.name, words), words.modes[nameOfMode(setup.mode)]];
      const stage = {
        game,
        title,
        figures: liveFigures(game),
        feats: this.#feats[0].names,
        tallies: tallyRows(game, app.say(tallyWords)),
      };
      return drawStage(canvas, area, { ...common, theme: app.themeFor(setup.rules, game), ...stage, ...solo });
    }

    const own = app.say(versusWords);
    const names = seatNames(setup, own, isReplay);
    const fitting = Math.floor((FEWEST_SHOWN * area.width) / boardsSize(setup, area.height, theme).width);
    const shown = seats ?? [...games.keys()].slice(0, Math.max(FEWEST_SHOWN, fitting));
    const width = Math.min(
      Math.max(WIDEST, Math.floor((WIDEST * area.height) / USUAL_LINES)),
      Math.floor(area.width / shown.length),
    );
    const left = area.x + ((area.width - width * shown.length) >> 1);
    const fields = shown.map((seat, index) => {
      const game = games[seat];
      const { team } = setup.seats[seat];
      const [attack, , pace] = liveFigures(game);
      const field = drawStage(
        canvas,
        { ...area, x: left + index * width, width },
        {
          ...common,
          theme: app.themeFor(setup.rules, game),
          game: roundResult ? revealed(game) : game,
          title: [],
          figures: [['rounds', `${winsOf(results, team)}/${setup.firstTo}`], attack, pace],
          feats: this.#feats[seat].names,
          notes: fightLines(this.#feats[seat].fight, own),
          banner: look.banner || verdictFor(roundResult, team, own),
        },
      );
      const { incoming = 0, isLethal } = this.#feats[seat].fight ?? {};
      // The floor says what is coming in place of the name, since nothing may hide the field.
      const warning = incoming > 0 && ` ${isLethal ? `! ${own.fight.lethal}` : own.fight.incoming} ${incoming} `;
      const ink = isLethal ? theme.accent : theme.strong;
      canvas.writeCentred(
        field,
        field.y + field.height - 1,
        canvas.clip((!roundResult && warning) || names[seat], field.width - 2),
        ink,
      );
      return field;
    });
    return fields[0];
  }
}
