import { type Picture, rowsWithPiece } from '../coach/picture.ts';

/** A framed board of at least `height` rows: the stack in capitals, and its piece in small letters. */
export function drawPicture(picture: Picture, width: number, height = 1): string[] {
  const rows = rowsWithPiece(picture, width, picture.piece?.piece.toLowerCase());
  while (rows.length < height) rows.unshift('.'.repeat(width));
  return [...rows.map((row) => `|${row}|`), `+${'-'.repeat(width)}+`];
}
