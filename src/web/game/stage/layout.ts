import type { Rules } from '../../../engine/rules.ts';

// The words get their room first, and the field takes what is left. Their size follows the box, never the field alone.

/** Side columns in units: one each side, or a single slim one with the figures in a row on top. */
const SIDE_UNITS = { wide: 5.6, slim: 2.9 } as const;
/** The units that a side column's contents take from top to bottom. */
const COLUMN_UNITS = 21;
/** In CSS pixels, what the words need at their smallest. */
const LEAST_SIDE = { wide: 104, slim: 46 } as const;
const LEAST_COLUMN = { wide: 480, slim: 200 } as const;
const FIGURES_ROW = 48;
const TITLE_ROW = 18;
const MARGIN = 8;
/** A preview's height in its own cells. */
const SLOT = 2.7;

/** In CSS pixels. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly hasTitle: boolean;
  /** The height of the notes, when they lie under the field. */
  readonly notes: number;
}

/** In CSS pixels, but for `size` and `pieceSize`. */
export interface Layout {
  readonly shape: keyof typeof SIDE_UNITS;
  /** A cell's width in device pixels, on the field and in a preview. A whole number keeps every edge sharp. */
  readonly size: number;
  readonly pieceSize: number;
  /** What the words are sized by: a cell, or less beside a field of few rows. */
  readonly unit: number;
  /** A side column's width and height. */
  readonly side: number;
  readonly column: number;
  /** The width that a row of words may take. */
  readonly across: number;
  readonly hasNotesBelow: boolean;
}

/** The arrangement that gives the largest cells in a box. */
export function layoutFor({ field, previews, hold }: Rules, box: Box, ratio: number): Layout {
  const [across, down] = [box.width - 2 * MARGIN, box.height - 2 * MARGIN];
  const rows = field.height + field.peek;
  const top = FIGURES_ROW + (box.hasTitle ? TITLE_ROW : 0);
  const cellFor = (shape: Layout['shape'], height: number): number => {
    const count = shape === 'wide' ? 2 : 1;
    const units = count * SIDE_UNITS[shape];
    const byUnits = Math.max(across / (field.width + units), (across - (units * height) / COLUMN_UNITS) / field.width);
    return Math.min(height / rows, byUnits, (across - count * LEAST_SIDE[shape]) / field.width);
  };
  // The shape does not depend on the notes, whose height depends on the shape.
  const isWide = cellFor('wide', down) * 1.1 >= cellFor('slim', down - top);
  const shape = isWide ? 'wide' : 'slim';
  const hasNotesBelow = !isWide || down < LEAST_COLUMN.wide;
  const height = down - (isWide ? 0 : top) - (hasNotesBelow ? box.notes : 0);
  const size = Math.max(2, Math.floor(cellFor(shape, height) * ratio));
  const cell = size / ratio;
  const unit = Math.min(cell, height / COLUMN_UNITS);
  const column = Math.min(height, Math.max(cell * rows, unit * COLUMN_UNITS, LEAST_COLUMN[shape]));
  const roomy = isWide ? Math.min(150, (across - cell * field.width) / 2) : LEAST_SIDE.slim;
  // The previews share their column with the notes and, where there is no hold, with the figures.
  const share = isWide ? (hold ? 0.47 : 0.25) / previews : 0.62 / (previews + 1);
  const piece = Math.min(unit * (isWide ? 0.75 : 0.6), (column * share) / SLOT);
  const pieceSize = Math.max(2, Math.floor(piece * ratio));
  return {
    shape,
    size,
    pieceSize,
    unit,
    side: Math.max(unit * SIDE_UNITS[shape], roomy),
    column,
    across,
    hasNotesBelow,
  };
}
