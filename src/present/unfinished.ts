import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { nameOfMode } from '../modes/mode.ts';
import type { Replay } from '../replay/replay.ts';
import { formatNumber, formatTime } from './figures.ts';
import { roundScore } from './match-figures.ts';
import { setupTitle } from './setup-title.ts';

/** What an unfinished game is, and how far it has come. */
export function unfinishedSummary({ setup, result }: Pick<Replay, 'setup' | 'result'>, language: Language): string {
  const words = gameWords[language];
  const standing = result.rounds
    ? roundScore(setup, result.rounds).join('–')
    : `${words.figures.score} ${formatNumber(result.score)}`;
  const time = formatTime(Math.max(0, result.time), 0);
  return [setupTitle(setup, language), words.modes[nameOfMode(setup.mode)], time, standing].join(' · ');
}
