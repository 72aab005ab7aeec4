import { visibleText } from '../data/visible-text.ts';

/** The most characters in a player's name. */
export const NAME_LENGTH = 40;

/** Cuts by characters, so 𠮷 counts as one. */
export function clipName(text: string, length = NAME_LENGTH): string {
  return [...text.slice(0, 2 * length)].slice(0, length).join('');
}

/** A player is a name, in any letter case. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}

export function isSamePlayer(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

export function cleanName(text: string): string {
  return cleanLine(text, NAME_LENGTH);
}

/** A name or title as it is kept: one line, in any script, with nothing in it that is invisible or could steer a terminal. */
export function cleanLine(text: string, length: number): string {
  const line = visibleText(text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\ufffd'));
  return clipName(line, length).trimEnd();
}
