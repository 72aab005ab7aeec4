import type { FilledCell } from '../../../present/palettes.ts';
import { DARK, faded, flat, LIGHT, part, type TilePainter } from './tiles.ts';

function square(pen: CanvasRenderingContext2D, size: number, inset: number, colour: string, radius = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, radius);
  pen.fill();
}

export const nested: TilePainter = (pen, size, colour) => {
  const [edge, hollow] = [part(size, 0.03), part(size, 0.19)];
  square(pen, size, edge, colour);
  pen.clearRect(hollow, hollow, size - 2 * hollow, size - 2 * hollow);
  square(pen, size, part(size, 0.33), colour);
};

/** Bamboo, a coin, a blossom, waves, a flame, a mountain and a moon, each in a 10 × 10 box. */
const PICTURES: Readonly<Record<FilledCell, string>> = {
  I: 'M3 2h1.4v2.6H3zM3 5.1h1.4V8H3zM5.3 2h1.4v3.6H5.3zM5.3 6.1h1.4V8H5.3zM7 5l1.4-2v1.6z',
  O: 'M5 2a3 3 0 1 0 .01 0zM4 4h2v2H4z',
  T: 'M3.8 3.8a1.3 1.3 0 1 1 2.4 0a1.3 1.3 0 1 1 0 2.4a1.3 1.3 0 1 1-2.4 0a1.3 1.3 0 1 1 0-2.4zM5 4.3a.7.7 0 1 0 .01 0z',
  S: 'M2 3.4q1.5-1.6 3 0t3 0v1.3q-1.5 1.6-3 0t-3 0zM2 5.8q1.5-1.6 3 0t3 0v1.3q-1.5 1.6-3 0t-3 0z',
  Z: 'M5.2 1.7q2.6 2.6 2.2 4.4a2.4 2.4 0 0 1-4.8-.1q0-1.2 1-2.2l.5 1q1.2-1.2 1.1-3.1z',
  J: 'M1.7 7.5l2.5-5l1.6 3l.9-1.4l1.6 3.4z',
  L: 'M5.8 2.1a3 3 0 1 0 2.1 3.8a2.5 2.5 0 0 1-2.1-3.8z',
  X: '',
};

/** A diamond, for a piece that is not one of the seven. */
const PLAIN_PICTURE = 'M5 1.8L8.2 5L5 8.2L1.8 5z';

export const pictured: TilePainter = (pen, size, colour, cell) => {
  square(pen, size, part(size, 0.03), colour, size * 0.2);
  square(pen, size, part(size, 0.11), cell === 'X' ? faded(LIGHT, 0.25) : '#fbf3df', size * 0.13);
  pen.scale(size / 10, size / 10);
  pen.fillStyle = colour;
  pen.fill(new Path2D(PICTURES[cell] ?? PLAIN_PICTURE), 'evenodd');
};

/** An asterisk, drawn by hand so that it is the same in every browser. */
export const starred: TilePainter = (pen, size, colour) => {
  pen.strokeStyle = colour;
  pen.lineWidth = part(size, 0.11);
  pen.translate(size / 2, size / 2);
  for (let arm = 0; arm < 3; arm++) {
    pen.moveTo(0, -size * 0.34);
    pen.lineTo(0, size * 0.34);
    pen.rotate(Math.PI / 3);
  }
  pen.stroke();
};

export const outlined: TilePainter = (pen, size, colour) => {
  const line = part(size, 0.035);
  square(pen, size, 0, '#667799');
  pen.fillStyle = colour;
  pen.fillRect(line, line, size - line, size - line);
};

export const dotted: TilePainter = (pen, size, colour) => square(pen, size, part(size, 0.07), colour, size);

/** Eight pixels a side; the three pieces that are their own mirror image are hollow. */
export const pixelled: TilePainter = (pen, size, colour, cell) => {
  const at = (eighths: number): number => Math.round((size * eighths) / 8);
  const pixels = (x: number, y: number, width: number, height: number): void =>
    pen.fillRect(at(x), at(y), at(x + width) - at(x), at(y + height) - at(y));
  pen.fillStyle = colour;
  pixels(0, 0, 7, 7);
  pen.fillStyle = LIGHT;
  if ('IOT'.includes(cell)) pixels(2, 2, 3, 3);
  pixels(1, 1, 2, 1);
  pixels(1, 1, 1, 2);
};

export const bevelled: TilePainter = (pen, size, colour) => {
  const edge = part(size, 0.13);
  square(pen, size, 0, colour);
  pen.fillStyle = faded(LIGHT, 0.45);
  pen.fill(new Path2D(`M0 0H${size}l${-edge} ${edge}H${edge}V${size - edge}L0 ${size}z`));
  pen.fillStyle = faded(DARK, 0.35);
  pen.fill(new Path2D(`M${size} ${size}H0l${edge} ${-edge}H${size - edge}V${edge}L${size} 0z`));
};

/** A mark for each piece in a 10 × 10 box, for players who cannot go by colour. Any other piece shows its letter. */
const PATTERNS: Readonly<Record<FilledCell, string>> = {
  I: 'M2.5 5h5',
  O: 'M5 3a2 2 0 1 0 .01 0',
  T: 'M5 3l2.2 4H2.8z',
  S: 'M3 7l4-4',
  Z: 'M3 3l4 4M3 7l4-4',
  J: 'M3.2 3.2h3.6v3.6H3.2z',
  L: 'M5 2.7v4.6M2.7 5h4.6',
  X: '',
};

/** A flat tile with its piece's mark, in whichever of black and white stands out on it. */
export const patterned: TilePainter = (pen, size, colour, cell) => {
  flat(pen, size, colour, cell);
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  pen.strokeStyle = red * 3 + green * 6 + blue > 1150 ? DARK : LIGHT;
  pen.scale(size / 10, size / 10);
  pen.lineWidth = 1.1;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  if (cell in PATTERNS) pen.stroke(new Path2D(PATTERNS[cell]));
  else {
    Object.assign(pen, { font: '700 8px sans-serif', textAlign: 'center', fillStyle: pen.strokeStyle });
    pen.fillText(cell, 5, 7.9);
  }
};
