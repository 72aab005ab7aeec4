import type { GroundPainter } from './tiles.ts';
import { part } from './tiles.ts';

export const bare: GroundPainter = () => {};

export const speckled: GroundPainter = (pen, size, columns, rows, { grid }) => {
  const dot = part(size, 0.11);
  const inset = Math.round((size - dot) / 2);
  pen.fillStyle = grid;
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) pen.fillRect(x * size + inset, y * size + inset, dot, dot);
  }
};

/** Ridges from far to near, in a 100 × 200 box. */
const RIDGES = [
  ['#27505c', 'M0 118q8-34 17-12t14-22 16 14 13-4 15-26 25 34V200H0z'],
  ['#1b404a', 'M0 150q10-8 17-30t19 12 19 4 17-22 28 24V200H0z'],
  ['#132f38', 'M0 168q16-22 30-4t30 6 40-12V200H0z'],
];

/** Mountains under the moon, kept dim so that the tiles stand out. */
export const landscape: GroundPainter = (pen, size, columns, rows) => {
  const [width, height] = [columns * size, rows * size];
  pen.fillStyle = '#4f7378';
  pen.arc(width * 0.74, height * 0.2, Math.min(width, height) * 0.12, 0, 2 * Math.PI);
  pen.fill();
  pen.scale(width / 100, height / 200);
  for (const [colour, outline] of RIDGES) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(outline));
  }
};
