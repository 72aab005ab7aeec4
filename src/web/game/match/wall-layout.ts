import type { Field } from '../../../engine/rules.ts';

/** In CSS pixels: the least and the most height of a name, and the narrowest board that has one. */
const LABEL = { least: 15, most: 36, fromWidth: 30 } as const;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** All in device pixels. */
export interface WallLayout {
  readonly cell: number;
  /** The room around each field for its frame. */
  readonly edge: number;
  /** The height of the name under each, or 0 if there is only one or they are too small. */
  readonly label: number;
  readonly boxes: readonly Box[];
}

/** The grid that gives `count` boards the largest cells, in the middle of a box of device pixels. */
export function wallLayout(field: Field, count: number, width: number, height: number, ratio: number): WallLayout {
  for (let cell = Math.max(1, Math.floor(Math.min(width / field.width, height / field.height))); ; cell--) {
    const size = { width: cell * field.width, height: cell * field.height };
    const edge = Math.max(1, Math.min(Math.round(3 * ratio), Math.ceil(cell / 2)));
    const gap = count === 1 ? 0 : Math.floor(cell * 0.7);
    const wanted = Math.max(LABEL.least * ratio, Math.min(LABEL.most * ratio, cell * 1.9));
    const label = count > 1 && size.width >= LABEL.fromWidth * ratio ? Math.round(wanted) : 0;
    const [across, down] = [size.width + 2 * edge + gap, size.height + 2 * edge + label + gap];
    const rows = Math.ceil(count / Math.max(1, Math.floor(width / across)));
    if (cell > 1 && (across > width || rows * down > height)) continue;
    const columns = Math.ceil(count / rows);
    const [left, top] = [(width - columns * across + gap) >> 1, (height - rows * down + gap) >> 1];
    const boxes = Array.from({ length: count }, (_, index) => ({
      x: left + edge + (index % columns) * across,
      y: top + edge + Math.floor(index / columns) * down,
      ...size,
    }));
    return { cell, edge, label, boxes };
  }
}
