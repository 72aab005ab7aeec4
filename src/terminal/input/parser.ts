import { codeOfCharacter, type Key } from './key.ts';

/** All that a terminal tells us on standard input. `flags` is its answer about the kitty keyboard protocol. */
export type Report = Key | { readonly kind: 'blur' } | { readonly kind: 'flags'; readonly flags: number };

const ESC = '\x1b';
/** What follows ESC in a whole sequence, and in one that the next read may finish. */
const SEQUENCE = /^(?:\[([0-?]{0,64})[ -/]{0,4}|O)([@-~])/;
const UNFINISHED = /^(?:\[[0-?]{0,64}[ -/]{0,4}|O)?$/;
const LONGEST_SEQUENCE = 72;

// biome-ignore format: a table
const BY_FINAL: Readonly<Record<string, string>> = {
  A: 'ArrowUp', B: 'ArrowDown', C: 'ArrowRight', D: 'ArrowLeft', H: 'Home', F: 'End', M: 'Enter',
};
// biome-ignore format: a table
const BY_TILDE: Readonly<Record<number, string>> = {
  1: 'Home', 2: 'Insert', 3: 'Delete', 4: 'End', 5: 'PageUp', 6: 'PageDown', 7: 'Home', 8: 'End',
};
/** The kitty protocol numbers the keys that type nothing from Unicode's private use area. */
// biome-ignore format: a table
const BY_NUMBER: Readonly<Record<number, string>> = {
  ...Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [57399 + digit, `Numpad${digit}`])),
  57414: 'Enter', 57417: 'ArrowLeft', 57418: 'ArrowRight', 57419: 'ArrowUp', 57420: 'ArrowDown',
  57441: 'ShiftLeft', 57442: 'ControlLeft', 57443: 'AltLeft', 57447: 'ShiftRight', 57448: 'ControlRight',
  57449: 'AltRight',
};
const PRIVATE_USE = 0xe000;
const CTRL = 4;

/** Turns a terminal's bytes into reports, wherever the reads happen to cut them. */
export class KeyParser {
  readonly #decoder = new TextDecoder();
  #unfinished = '';

  /** Whether the last byte was an ESC, which only time can tell from the start of a sequence. */
  get mayBeEscape(): boolean {
    return this.#unfinished === ESC;
  }

  read(bytes: Uint8Array): Report[] {
    const text = this.#unfinished + this.#decoder.decode(bytes, { stream: true });
    const reports: Report[] = [];
    let at = 0;
    while (at < text.length) {
      const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
      const rest = character === ESC ? text.slice(at + 1, at + LONGEST_SEQUENCE) : null;
      if (rest !== null && UNFINISHED.test(rest)) break;
      const sequence = rest?.match(SEQUENCE);
      const report = sequence ? parseSequence(sequence[1] ?? '', sequence[2]) : parseCharacter(character);
      if (report) reports.push(report);
      at += character.length + (sequence?.[0].length ?? 0);
    }
    this.#unfinished = text.slice(at);
    return reports;
  }

  /** Nothing has followed the ESC in time, so it was the Escape key. */
  takeEscape(): Key {
    this.#unfinished = '';
    return parseCharacter(ESC);
  }
}

function parseCharacter(character: string): Key {
  const code = codeOfCharacter(character);
  const point = character.charCodeAt(0);
  if (!code && point < 32) return { kind: 'tap', code: codeOfNumber(point + 64), text: '', ctrl: true };
  return { kind: 'tap', code, text: /\p{Cc}/u.test(character) ? '' : character, ctrl: false };
}

function parseSequence(parameters: string, final: string): Report | null {
  if (parameters.startsWith('?')) return final === 'u' ? { kind: 'flags', flags: Number(parameters.slice(1)) } : null;
  if (final === 'O') return { kind: 'blur' };
  const [[number, , base], [modifiers, event] = []] = parameters.split(';').map((part) => part.split(':').map(Number));
  const code =
    final === 'u' ? codeOfNumber(number) || codeOfNumber(base) : final === '~' ? BY_TILDE[number] : BY_FINAL[final];
  if (!code) return null;
  const kind = event === 2 ? 'repeat' : event === 3 ? 'release' : 'press';
  return { kind, code, text: '', ctrl: (((modifiers || 1) - 1) & CTRL) !== 0 };
}

function codeOfNumber(number: number): string {
  return number < PRIVATE_USE ? codeOfCharacter(String.fromCharCode(number)) : (BY_NUMBER[number] ?? '');
}
