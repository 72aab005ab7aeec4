import { eastAsianWidth } from 'get-east-asian-width';

const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const JOINS_PREVIOUS = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** Users' text stays text: control and direction characters cannot reach the terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** The columns that one character takes. Terminals differ over some, such as `é` and `─`. */
export function columnsOf(character: string, ambiguousAsWide: boolean): number {
  if (character < '\x7f') return 1;
  return JOINS_PREVIOUS.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0, { ambiguousAsWide });
}

// biome-ignore format: a table
const STAND_INS: Readonly<Record<string, string>> = {
  '←': 'Left', '→': 'Right', '↑': 'Up', '↓': 'Down', '·': '-', '×': 'x', '’': "'", '“': '"', '”': '"', '…': '...',
  '°': '', '–': '-', '—': '-', '‹': '<', '›': '>', '─': '-', '━': '=', '│': '|', '╭': '+', '╮': '+', '╰': '+',
  '╯': '+', '┃': '#',
};
const SYMBOLS = new RegExp(`[${Object.keys(STAND_INS).join('')}]`, 'g');

/** The text with our own symbols in ASCII, which is one column wide in every terminal. */
export function withoutSymbols(text: string): string {
  return text.replace(SYMBOLS, (symbol) => STAND_INS[symbol]);
}
