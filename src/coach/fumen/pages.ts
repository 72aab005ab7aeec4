import { decoder, type EncodePage, encoder, Field, type Page as LibraryPage, Mino } from 'tetris-fumen';
import { isOneOfSeven, type Piece, type Point } from '../../engine/piece.ts';
import { fumenProblem } from '../../i18n/problems/fumen.ts';
import { type Picture, type PlacedPiece, rowsWithPiece } from '../picture.ts';
import { type FoundFumen, findFumens } from './text.ts';

export const FUMEN_WIDTH = 10;
const FUMEN_HEIGHT = 23;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

/** One page of a fumen. Its board may hold full rows, and its piece may float or overlap. */
export interface Page extends Picture {
  readonly comment: string;
  /** Set if the page only shows its piece, on its way to somewhere else. */
  readonly isUnlocked?: true;
}

/** Reads a fumen, bare or inside a link or a sentence. It may be there twice, as in a Markdown link. */
export function parseFumen(text: string): Page[] {
  const found = findFumens(text).map((fumen) => ({ ...fumen, pages: read(fumen) }));
  const whole = found.filter(({ pages }) => pages);
  // A link's label is often the start of its address.
  const isLabel = ({ readings }: FoundFumen): boolean =>
    whole.some((other) => other.readings[0].startsWith(readings[readings.length - 1]));
  const damaged = found.find((fumen) => !fumen.pages && !isLabel(fumen));
  if (damaged) throw damaged.stray ? fumenProblem.fumenCharacter(damaged.stray) : fumenProblem.damagedFumen();
  const { size } = new Set(whole.map(({ pages }) => JSON.stringify(pages)));
  if (size > 1) throw fumenProblem.severalFumens(size);
  return whole[0].pages as Page[];
}

function read({ version, readings }: FoundFumen): Page[] | null {
  for (const data of readings) {
    const pages = decode(`v${version}@${data}`);
    // A run of like pages states its length first. If one more page fits on the end, the run was cut short.
    if (pages && !decode(`v${version}@${data}AAA`)) return pages;
  }
  return null;
}

/** The pages' boards must be ten wide. */
export function makeFumen(pages: readonly Page[]): string {
  return encoder.encode(pages.map(encodePage));
}

/** The library finds a bad cell only when it is read, so all reading happens here. */
function decode(fumen: string): Page[] | null {
  try {
    return decoder.decode(fumen).map(decodePage);
  } catch {
    return null;
  }
}

function decodePage(page: LibraryPage): Page {
  const board = page.field.str({ garbage: false }).replaceAll('_', '.').split('\n').filter(Boolean);
  const type = page.operation?.type ?? '';
  const piece = isOneOfSeven(type) ? { piece: type, cells: cellsOf(page.mino()) } : null;
  return { board, piece, comment: page.comment, ...(piece && !page.flags.lock && { isUnlocked: true }) };
}

function cellsOf(mino: Mino): Point[] {
  return mino.positions().map(({ x, y }) => [x, y]);
}

function encodePage(page: Page): EncodePage {
  const whole = rowsWithPiece(page, FUMEN_WIDTH);
  if (whole.length > FUMEN_HEIGHT) throw fumenProblem.fumenHeight(whole.length, FUMEN_HEIGHT);
  const operation = page.piece ? minoOf(page.piece) : undefined;
  // A player's own rules may have shapes that fumen lacks. Those become part of the field.
  const field = Field.create((operation ? page.board : whole).join('').replaceAll('.', '_'));
  return { field, operation, comment: page.comment };
}

/** Fumen places a piece by a rotation and by one of its own cells. */
function minoOf({ piece, cells }: PlacedPiece): Mino | undefined {
  const isOwn = ([x, y]: Point): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);
  return ROTATIONS.flatMap((rotation) => cells.map(([x, y]) => new Mino(piece as Mino['type'], rotation, x, y))).find(
    (mino) => cellsOf(mino).every(isOwn),
  );
}

/** A fumen's way to carry pieces, as the comment `#Q=[hold](current)next`. */
export interface Quiz {
  readonly hold: Piece | null;
  readonly queue: readonly Piece[];
}

export function parseQuiz(comment: string): Quiz | null {
  const parts = /^#Q=\[([IOTSZJL]?)]\(([IOTSZJL]?)\)([IOTSZJL]*)/.exec(comment.replace(/\s/g, '').toUpperCase());
  return (
    parts && { hold: isOneOfSeven(parts[1]) ? parts[1] : null, queue: [...parts[2], ...parts[3]].filter(isOneOfSeven) }
  );
}

export function makeQuiz({ hold, queue }: Quiz): string {
  return `#Q=[${hold ?? ''}](${queue[0] ?? ''})${queue.slice(1).join('')}`;
}
