import type { Rules } from '../../engine/rules.ts';
import { type Match, type Pair, SIDES, winsOf } from '../../modes/match.ts';
import type { Opponent } from '../../modes/opponent.ts';
import { steadyTime } from '../../play/figures.ts';
import { matchFigures, sideNames, sideVerdict } from '../../play/match-figures.ts';
import { gameWords } from '../../words/game.ts';
import { versusWords } from '../../words/versus.ts';
import type { App } from '../app.ts';
import type { Box, Canvas, Size } from '../screen/canvas.ts';
import { drawStage, SIDE, stageSize } from '../screen/stage.ts';
import type { Theme } from '../screen/theme.ts';
import type { Feats } from './feats.ts';

export interface Arena {
  readonly match: Match;
  readonly opponent: Opponent;
  readonly feats: Pair<Feats>;
  /** The countdown's number, or 0. */
  readonly beat?: number;
  readonly isReplay?: boolean;
  readonly isVeiled?: boolean;
}

const WIDEST = 104;

export function arenaSize({ field }: Rules, lines: number, theme: Theme): Size {
  const { width, height } = stageSize(field, lines, theme, SIDE.slim);
  return { width: 2 * width, height };
}

/** Draws both sides of a match. */
export function drawArena(app: App, canvas: Canvas, area: Box, theme: Theme, arena: Arena): void {
  const { match, opponent, feats, beat, isReplay, isVeiled } = arena;
  const words = app.say(versusWords);
  const { games, outcome } = match.round;
  const width = Math.min(WIDEST, area.width) >> 1;
  for (const side of SIDES) {
    const game = games[side];
    const [attack, , pace] = matchFigures(game.stats.attack, game.pieces, steadyTime(game));
    const x = area.x + (area.width >> 1) - width + side * width;
    const field = drawStage(
      canvas,
      { ...area, x, width },
      {
        game,
        theme,
        isVeiled,
        words: app.say(gameWords),
        wantsGhost: app.settings.ghost !== 'off',
        title: [],
        figures: [['rounds', `${winsOf(match)[side]}/${match.setup.firstTo}`], attack, pace],
        feats: feats[side].names,
        banner: beat ? String(beat) : sideVerdict(outcome, side, words),
      },
    );
    const name = canvas.clip(sideNames(opponent, words, isReplay)[side], field.width - 2);
    canvas.writeCentred(field, field.y + field.height - 1, name, theme.strong);
  }
}
