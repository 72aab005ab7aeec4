import { netProblem } from '../i18n/problems/net.ts';

/** No two of these are easily taken for each other, and with no vowels they spell no words. */
const ALPHABET = 'CDFGHJKMNPRTWXY34679';
const LENGTH = 5;

export function randomCode(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(LENGTH)), (n) => ALPHABET[n % ALPHABET.length]).join('');
}

/** A code as someone typed it: in any letter case, with spaces, or in the full width of an input method. */
export function tidyCode(text: string): string {
  return text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
}

export function parseCode(text: string): string {
  const code = tidyCode(text);
  if (code.length !== LENGTH || [...code].some((letter) => !ALPHABET.includes(letter))) throw netProblem.noRoom();
  return code;
}
