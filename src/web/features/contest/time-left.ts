import { contestWords } from '../../../i18n/contest.ts';
import { say } from '../../ui/language.ts';

/** `9:58`, `3:09:58`, or days and hours. */
export function timeLeftText(ms: number): string {
  const words = say(contestWords);
  if (ms <= 0) return words.closed;
  const seconds = Math.ceil(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24) return words.days(Math.floor(hours / 24), hours % 24);
  return new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^(00:)?0?/, '');
}
