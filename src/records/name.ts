/** The most characters in a player's name. */
export const NAME_LENGTH = 40;

/** A name as it is kept: one line, in any script, with nothing in it that could steer a terminal. */
export function cleanName(text: string): string {
  const line = text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\ufffd')
    .trim();
  return [...line.slice(0, 2 * NAME_LENGTH)].slice(0, NAME_LENGTH).join('').trimEnd();
}
