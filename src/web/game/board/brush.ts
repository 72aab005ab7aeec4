import type { Point } from '../../../engine/piece.ts';
import type { FilledCell } from '../../../present/palettes.ts';
import type { Look } from './look.ts';
import { faded, part } from './tiles.ts';

/** Paints a picture once, to be copied many times. */
export function sprite(
  width: number,
  height: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(penOf(canvas));
  return canvas;
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Gives a canvas a size in device pixels, and the CSS size at which each is exactly one pixel of the screen. */
export function fitCanvas(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  Object.assign(canvas, { width, height });
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
  return penOf(canvas);
}

/** Draws the cells of one look at one size. Positions are device pixels. */
export class Brush {
  readonly look: Look;
  readonly size: number;
  readonly #sprites: Record<string, HTMLCanvasElement> = {};
  readonly #patterns: Record<string, CanvasPattern> = {};

  constructor(look: Look, size: number) {
    this.look = look;
    this.size = size;
  }

  colourOf(cell: FilledCell, isFalling: boolean): string {
    const { palette } = this.look;
    return (isFalling && palette.falling) || palette.cells[cell];
  }

  #sprite(cell: FilledCell, isFalling: boolean): HTMLCanvasElement {
    const { size, look } = this;
    const colour = this.colourOf(cell, isFalling);
    this.#sprites[cell + colour] ??= sprite(size, size, (pen) => look.tile(pen, size, colour, cell));
    return this.#sprites[cell + colour];
  }

  tile(pen: CanvasRenderingContext2D, cell: FilledCell, left: number, top: number, isFalling = false): void {
    pen.drawImage(this.#sprite(cell, isFalling), left, top);
  }

  /** A cell of the stack, repeated over the whole grid. Filling with it is far quicker than copying tile by tile. */
  pattern(pen: CanvasRenderingContext2D, cell: FilledCell): CanvasPattern {
    this.#patterns[cell] ??= pen.createPattern(this.#sprite(cell, false), null) as CanvasPattern;
    return this.#patterns[cell];
  }

  /** Outlines with a faint fill, as for the ghost. Each place is a cell's top left corner. */
  outline(pen: CanvasRenderingContext2D, colour: string, places: readonly Point[], strength: number): void {
    const line = part(this.size, 0.06);
    const inset = part(this.size, 0.05) + line / 2;
    const side = this.size - 2 * inset;
    pen.beginPath();
    for (const [left, top] of places) pen.roundRect(left + inset, top + inset, side, side, this.size * 0.1);
    pen.fillStyle = faded(colour, strength * 0.22);
    pen.fill();
    pen.lineWidth = line;
    pen.strokeStyle = faded(colour, strength);
    pen.stroke();
  }
}
