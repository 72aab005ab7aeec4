import type { FilledCell, Palette } from '../../../present/palettes.ts';

/** Paints one cell into a square of `size` device pixels at the origin. */
export type TilePainter = (pen: CanvasRenderingContext2D, size: number, colour: string, cell: FilledCell) => void;

export const LIGHT = '#ffffff';
export const DARK = '#000000';

/** A share of a cell in whole pixels, so that edges stay sharp. */
export function part(size: number, share: number): number {
  return Math.max(1, Math.round(size * share));
}

/** `colour` at an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return colour + alpha.padStart(2, '0');
}

export const flat: TilePainter = (pen, size, colour) => {
  // The gap is wider above and to the left, where the grid's lines are.
  const gap = part(size, 0.06);
  pen.fillStyle = colour;
  pen.roundRect(Math.ceil(gap / 2), Math.ceil(gap / 2), size - gap, size - gap, size * 0.14);
  pen.fill();
};

export const glazed: TilePainter = (pen, size, colour, cell) => {
  flat(pen, size, colour, cell);
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = faded(LIGHT, 0.3);
  pen.fillRect(0, 0, size, part(size, 0.15));
  pen.fillStyle = faded(DARK, 0.2);
  pen.fillRect(0, size - part(size, 0.15), size, size);
};

/** Paints an empty field, whose cells are `size` device pixels wide, over its ground colour. */
export type GroundPainter = (
  pen: CanvasRenderingContext2D,
  size: number,
  columns: number,
  rows: number,
  palette: Palette,
) => void;

export const ruled: GroundPainter = (pen, size, columns, rows, { grid }) => {
  const line = part(size, 0.035);
  pen.fillStyle = grid;
  for (let x = 1; x < columns; x++) pen.fillRect(x * size, 0, line, rows * size);
  for (let y = 1; y < rows; y++) pen.fillRect(0, y * size, columns * size, line);
};
