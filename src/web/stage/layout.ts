import type { Field } from '../../engine/rules.ts';

/** Side columns in cells: one each side, or a single slim one with the figures in a row on top. */
const SIDE_CELLS = { wide: 5.6, slim: 2.9 } as const;
/** The CSS pixels of that row, and the least that a side column needs for its words. */
const TOP_ROW = 52;
const LEAST_SIDE = 104;
const MARGIN = 10;

export interface Layout {
  readonly shape: keyof typeof SIDE_CELLS;
  /** A cell's width in device pixels. A whole number keeps every edge sharp. */
  readonly size: number;
  /** A side column's width in CSS pixels. */
  readonly side: number;
}

/** The arrangement that gives the largest cells in a box of CSS pixels. */
export function layoutFor({ width, height, peek }: Field, boxWidth: number, boxHeight: number, ratio: number): Layout {
  const [across, down] = [boxWidth - 2 * MARGIN, boxHeight - 2 * MARGIN];
  const rows = height + peek;
  const wide = Math.min(down / rows, across / (width + 2 * SIDE_CELLS.wide), (across - 2 * LEAST_SIDE) / width);
  const slim = Math.min((down - TOP_ROW) / rows, across / (width + SIDE_CELLS.slim));
  const shape = wide * 1.1 >= slim ? 'wide' : 'slim';
  const size = Math.max(2, Math.floor((shape === 'wide' ? wide : slim) * ratio));
  const side = (size / ratio) * SIDE_CELLS[shape];
  const roomy = Math.min(150, (across - (size / ratio) * width) / 2);
  return { shape, size, side: shape === 'wide' ? Math.max(side, roomy) : side };
}
