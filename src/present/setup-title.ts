import { challengeWords } from '../i18n/challenges.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import type { Setup } from '../modes/setup.ts';
import { rulesTitle } from './figures.ts';

/** What a game is known by: its challenge, if this version has it, or else its rule set. */
export function setupTitle({ rules, mode }: Setup, language: Language): string {
  const challenges = Object.entries(challengeWords[language].challenges);
  const challenge = challenges.find(([id]) => mode.kind === 'challenge' && mode.id === id);
  return challenge?.[1].title ?? rulesTitle(rules.name, gameWords[language]);
}
