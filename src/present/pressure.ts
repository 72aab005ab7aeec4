import { levelsOf, levelUnder, type Pressure } from '../coach/pressure.ts';
import type { Rules } from '../engine/rules.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { practiceWords } from '../i18n/practice.ts';
import { settingsWords } from '../i18n/settings.ts';
import { type OptionRow, optionRow } from './match-options.ts';

/** The form for practice under pressure. A row that would change nothing is left out. */
export function pressureRows(given: Pressure, rules: Rules, language: Language): OptionRow<Pressure>[] {
  const words = practiceWords[language].pressure;
  const { off } = settingsWords[language];
  const pressure = { ...given, level: levelUnder(rules, given) };
  const { seconds, backfire } = pressure;
  const levels = levelsOf(rules);
  const percent = (share: number): string => `${share}%`;
  return [
    levels.length > 1 && optionRow(pressure, 'level', gameWords[language].figures.level, levels),
    optionRow(pressure, 'seconds', words.timer, [0, 20, 15, 10, 7, 5, 3, 2], (count) =>
      count ? words.every(count) : off,
    ),
    seconds > 0 && optionRow(pressure, 'rows', words.rows, [1, 2, 3, 4, 6, 8]),
    optionRow(pressure, 'backfire', words.backfire, [0, 50, 100, 200], (share) => (share ? percent(share) : off)),
    seconds + backfire > 0 &&
      optionRow(pressure, 'messiness', words.messiness, [0, 10, 30, 50, 100], (share) =>
        share ? percent(share) : words.clean,
      ),
  ].filter((row) => row !== false);
}
