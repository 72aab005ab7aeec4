import { CLEAR_KINDS, type PieceClearKind } from '../engine/clear.ts';
import type { Game, Stats } from '../engine/state.ts';
import { featWords } from '../i18n/feats.ts';
import type { Language } from '../i18n/language.ts';
import { clearName } from './feats.ts';
import {
  type Figure,
  formatNumber,
  formatTime,
  leftFigures,
  linesFigure,
  liveFigures,
  rateFigures,
  scoreFigures,
} from './figures.ts';

// The figures that no first game needs, kept apart so that they load late.

/** The figures of a game that has ended. The first is the one that it ranks by. */
export function resultFigures(game: Game): Figure[] {
  const { measure, progress } = game.config.goal;
  const time: Figure = ['time', formatTime(game.time)];
  const rest: Figure[] = [['pieces', formatNumber(game.pieces)], ...rateFigures(game, game.time)];
  if (progress) return [liveFigures(game)[0], linesFigure(game), time, ...rest];
  if (measure === 'score') return [...scoreFigures(game), time, ...rest];
  const isFinished = game.phase.kind === 'over' && game.phase.ending === 'finished';
  return measure === 'time' && !isFinished ? [...leftFigures(game), time, ...rest] : [time, linesFigure(game), ...rest];
}

/** A game's clears by kind, leaving out those that it had none of. */
export function clearCounts(stats: Stats, language: Language): (readonly [name: string, count: number])[] {
  const words = featWords[language];
  const kinds = new Set([...CLEAR_KINDS, ...(Object.keys(stats.clears).sort() as PieceClearKind[])]);
  const counts: (readonly [string, number])[] = [
    ...[...kinds].map((kind) => [clearName(kind, language), stats.clears[kind] ?? 0] as const),
    [words.backToBack, stats.backToBacks],
    [words.perfectClear, stats.perfectClears],
    [words.bestCombo, stats.bestCombo],
  ];
  return counts.filter(([, count]) => count > 0);
}

/** Time and pace say nothing of a game that runs at any speed. */
export function botGameFigures(game: Game): Figure[] {
  const scores = liveFigures(game).filter(([name]) => name !== 'time' && name !== 'pace' && name !== 'keysPerPiece');
  return [...scores, ['pieces', formatNumber(game.pieces)]];
}
