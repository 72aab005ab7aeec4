import { PIECES, type Piece, type Point, shapesOf } from '../../engine/piece.ts';
import { fumenProblem } from '../../i18n/problems/fumen.ts';
import { modern } from '../../rules/sets/modern.ts';
import type { PlacedPiece } from '../picture.ts';

/** Like pieces that touch can be told apart in more than one way. */
const MOST_SPLITS = 8;
const MOST_WORK = 5000;

/** The ways in which the coloured cells of these rows, top first, are whole pieces. A full row may cut through one. */
export function splitIntoPieces(rows: readonly string[]): PlacedPiece[][] {
  const upward = rows.toReversed();
  const isFull = (y: number): boolean => y < upward.length && !upward[y].includes('.');
  let splits: PlacedPiece[][] = [[]];
  for (const piece of PIECES) {
    const cells = upward.flatMap((row, y) => [...row].flatMap((cell, x): Point[] => (cell === piece ? [[x, y]] : [])));
    const ways = splitColour(piece, cells, isFull);
    if (ways.length === 0) throw fumenProblem.notPieces(piece);
    splits = splits.flatMap((split) => ways.map((way) => [...split, ...way])).slice(0, MOST_SPLITS);
  }
  return splits.map((split) => split.sort((a, b) => a.cells[0][1] - b.cells[0][1]));
}

/** `cells` are in order of row and then column, so the first is always some piece's first. */
function splitColour(piece: Piece, cells: readonly Point[], isFull: (y: number) => boolean): PlacedPiece[][] {
  const forms = formsOf(piece);
  const ways: PlacedPiece[][] = [];
  let work = 0;

  /** Every way to lay the rest of a form, whose cells so far are `laid`, on the cells that are left. */
  function lay(form: readonly Point[], laid: readonly Point[], left: readonly Point[]): (readonly Point[])[] {
    if (laid.length === form.length) return [laid];
    const [lastX, lastY] = laid[laid.length - 1];
    const [before, next] = [form[laid.length - 1], form[laid.length]];
    const rows = [lastY + next[1] - before[1]];
    while (next[1] > before[1] && isFull(rows[rows.length - 1])) rows.push(rows[rows.length - 1] + 1);
    return left
      .filter(([x, y]) => x === lastX + next[0] - before[0] && rows.includes(y))
      .flatMap((cell) => lay(form, [...laid, cell], left));
  }

  function cover(left: readonly Point[], found: PlacedPiece[]): void {
    if (left.length === 0) ways.push(found);
    if (left.length === 0 || ++work > MOST_WORK) return;
    for (const laid of forms.flatMap((form) => lay(form, [left[0]], left))) {
      const rest = left.filter((cell) => !laid.includes(cell));
      if (ways.length < MOST_SPLITS) cover(rest, [...found, { piece, cells: laid }]);
    }
  }

  if (cells.length % 4 === 0) cover(cells, []);
  return ways;
}

/** A piece's distinct rotations, each as offsets from its first cell. */
function formsOf(piece: Piece): Point[][] {
  const forms = shapesOf(modern.shapes)[piece].map(({ cells }) => {
    const sorted = cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
    return sorted.map(([x, y]): Point => [x - sorted[0][0], y - sorted[0][1]]);
  });
  return [...new Map(forms.map((form) => [String(form), form])).values()];
}
