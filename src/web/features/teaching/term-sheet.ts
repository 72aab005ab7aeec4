import type { Language } from '../../../i18n/language.ts';
import type { SchoolClass } from '../../../net/class-calls.ts';
import { formatDay } from '../../../present/hall.ts';
import { rankedFigure } from '../../../records/table.ts';
import { teachingWords } from './words.ts';

/** A header, and then a row for each pupil with a column for each contest. A time is in seconds, and no result is empty. */
export function termSheet({ pupils, contests }: SchoolClass, language: Language): (string | number)[][] {
  const words = teachingWords[language];
  const header = contests.map(({ title, closesAt, bests }) => {
    const name = title || formatDay(closesAt);
    return bests.length > 0 && rankedFigure(bests[0].table) === 'time' ? words.inSeconds(name) : name;
  });
  const cell = (player: string, { bests }: SchoolClass['contests'][number]): string | number => {
    const best = bests.find((each) => each.player === player);
    if (!best) return '';
    const figure = rankedFigure(best.table);
    return figure === 'time' ? best.result.time / 1000 : (best.result[figure] ?? '');
  };
  return [
    [words.number, words.name, ...header],
    ...pupils.map(({ player, number, name }) => [number, name, ...contests.map((contest) => cell(player, contest))]),
  ];
}
