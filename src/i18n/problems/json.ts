import type { Place } from '../facts.ts';
import { defineProblems, quote } from '../problem.ts';

const at = ({ line, column }: Place): string => `line ${line}, column ${column}`;

/** A character that may be invisible, or look like another, also gets its number. */
function show(character: string): string {
  if (character <= '~') return quote(character);
  return `${quote(character)} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}

const atZh = ({ line, column }: Place): string => `第 ${line} 行第 ${column} 列`;

/** A character that may be invisible, or look like another, also gets its number. */
function showZh(character: string): string {
  if (character <= '~') return quote(character);
  return `${quote(character)} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}

/** What can be wrong with JSON that a person typed. */
export const jsonProblem = defineProblems({
  en: {
    strayCharacter: (place: Place, found: string) => `not valid JSON at ${at(place)}: unexpected ${show(found)}`,
    noJson: () => 'not valid JSON: it is empty',
    endsEarly: (place: Place) => `not valid JSON at ${at(place)}: the text is cut short`,
    keyTwice: (place: Place, key: string) => `the key ${quote(key)} is given twice, again at ${at(place)}; keep one`,
    tooDeep: (place: Place, limit: number) => `nested too deeply at ${at(place)}: the limit is ${limit} levels`,
  },
  zh: {
    strayCharacter: (place, found) => `不是有效的 JSON：${atZh(place)}不应出现 ${showZh(found)}`,
    noJson: () => '不是有效的 JSON：内容是空的',
    endsEarly: (place) => `不是有效的 JSON：内容到${atZh(place)}就中断了`,
    keyTwice: (place, key) => `键 ${quote(key)} 在${atZh(place)}重复出现，请只保留一个`,
    tooDeep: (place, limit) => `${atZh(place)}嵌套太深，上限是 ${limit} 层`,
  },
});
