import { type Colour, DEFAULT } from './colour.ts';
import { columnsOf, printable, withoutSymbols } from './text.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Which characters may be drawn. A `wide` terminal gives two columns to box and block glyphs, so it gets none. */
export type Glyphs = 'all' | 'wide' | 'ascii';

/** The right half of a character that is two columns wide. */
export const TAIL = '';

/** A frame as a grid of characters and colours. Whatever is drawn outside it is dropped. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly characters: string[];
  readonly inks: Int32Array;
  readonly papers: Int32Array;
  #glyphs: Glyphs = 'all';

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.characters = new Array<string>(width * height).fill(' ');
    this.inks = new Int32Array(width * height).fill(DEFAULT);
    this.papers = new Int32Array(width * height).fill(DEFAULT);
  }

  get all(): Box {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  clear(paper: Colour, glyphs: Glyphs): void {
    this.#glyphs = glyphs;
    this.characters.fill(' ');
    this.inks.fill(DEFAULT);
    this.papers.fill(paper);
  }

  /** Sets one cell. Without `paper` it keeps the background that is there. */
  put(x: number, y: number, character: string, ink: Colour, paper?: Colour): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { characters } = this;
    const at = y * this.width + x;
    // Half of a wide character cannot stand alone.
    if (characters[at] === TAIL) characters[at - 1] = ' ';
    if (characters[at + 1] === TAIL) characters[at + 1] = ' ';
    characters[at] = character;
    this.inks[at] = character === ' ' ? DEFAULT : ink;
    if (paper !== undefined) this.papers[at] = paper;
  }

  fill({ x, y, width, height }: Box, paper: Colour): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, ' ', DEFAULT, paper);
    }
  }

  /** Writes any text safely on one row, and returns the column after it. */
  write(x: number, y: number, text: string, ink: Colour, paper?: Colour): number {
    let column = x;
    let last = -1;
    for (const character of this.#spell(text)) {
      const columns = columnsOf(character, this.#glyphs === 'wide');
      if (columns === 0) {
        if (last >= 0) this.characters[last] += character;
        continue;
      }
      const isInside = column >= 0 && column + columns <= this.width && y >= 0 && y < this.height;
      last = isInside ? y * this.width + column : -1;
      if (isInside) this.put(column, y, character, ink, paper);
      if (isInside && columns === 2) this.put(column + 1, y, TAIL, ink, this.papers[last]);
      column += columns;
    }
    return column;
  }

  /** Writes text that ends just before column `right`. */
  writeRight(right: number, y: number, text: string, ink: Colour): void {
    this.write(right - this.measure(text), y, text, ink);
  }

  writeCentred({ x, width }: Pick<Box, 'x' | 'width'>, y: number, text: string, ink: Colour, paper?: Colour): void {
    this.write(x + Math.max(0, (width - this.measure(text)) >> 1), y, text, ink, paper);
  }

  measure(text: string): number {
    let width = 0;
    for (const character of this.#spell(text)) width += columnsOf(character, this.#glyphs === 'wide');
    return width;
  }

  /** The text, cut short if it is wider than `width`. */
  clip(text: string, width: number): string {
    if (this.measure(text) <= width) return text;
    return `${this.#takeColumns(text, width - this.measure('…'))}…`;
  }

  /** Breaks text into rows, at spaces where it has them. */
  wrap(text: string, width: number): string[] {
    const rows: string[] = [];
    let rest = text;
    while (this.measure(rest) > Math.max(5, width)) {
      const fitting = this.#takeColumns(rest, Math.max(5, width));
      const space = rest.lastIndexOf(' ', fitting.length);
      const end = space > fitting.length / 2 ? space : fitting.length;
      rows.push(rest.slice(0, end));
      rest = rest.slice(end).trimStart();
    }
    return [...rows, rest];
  }

  #takeColumns(text: string, width: number): string {
    let taken = '';
    let room = width;
    for (const character of text) {
      room -= this.measure(character);
      if (room < 0) break;
      taken += character;
    }
    return taken;
  }

  #spell(text: string): string {
    if (/^[ -~]*$/.test(text)) return text;
    return printable(this.#glyphs === 'all' ? text : withoutSymbols(text));
  }
}

/** A box of this size in the middle of another. */
export function centred({ width: across, height: down }: Size, within: Size & Partial<Box>): Box {
  const { x = 0, y = 0, width, height } = within;
  return { x: x + ((width - across) >> 1), y: y + ((height - down) >> 1), width: across, height: down };
}
