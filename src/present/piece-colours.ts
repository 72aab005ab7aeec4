import { OTHER_LETTERS, PIECES, type Piece, piecesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import type { Settings } from '../records/settings.ts';
import type { Palette } from './palettes.ts';

const LEVELS = ['28', '58', '90', 'c4', 'f0'];
const CANDIDATES = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => `#${red}${green}${blue}`)));
/** A new colour is at least this much lighter or darker than the ground, out of 255. */
const LEAST_CONTRAST = 64;

/** Two colours with this `colourGap` are easy to tell apart. */
const CLEAR_GAP = 100;

const chosen = new Map<string, Palette['cells']>();

function channels(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

function lightness(hex: string): number {
  const [red, green, blue] = channels(hex);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** How far apart two colours look. The eye is most sensitive to green. */
export function colourGap(a: string, b: string): number {
  const other = channels(b);
  const [red, green, blue] = channels(a).map((level, index) => level - other[index]);
  return Math.sqrt(2 * red * red + 4 * green * green + 2 * blue * blue);
}

/**
 * A skin's palette with a colour for each of a rule set's pieces: the set's own, or else one that the skin has to spare,
 * or else the one farthest from all those in use. Colours that the player chose in order to see better come first.
 */
export function withPieceColours(
  palette: Palette,
  { shapes, colors }: Rules,
  { safeColours, highContrast }: Pick<Settings, 'safeColours' | 'highContrast'>,
): Palette {
  const own = safeColours || highContrast ? undefined : colors;
  const pieces = piecesOf(shapes);
  if (!own && !pieces.some((piece) => OTHER_LETTERS.includes(piece))) return palette;
  // Every drawing of a stage asks, and choosing takes a few milliseconds.
  const key = JSON.stringify([palette.ground, palette.cells, pieces, own]);
  const cells = chosen.get(key) ?? chooseColours(palette, pieces, own);
  chosen.set(key, cells);
  return { ...palette, cells, falling: null };
}

function chooseColours(palette: Palette, pieces: readonly Piece[], own: Rules['colors']): Palette['cells'] {
  const cells = { ...palette.cells, ...own };
  const spare = PIECES.map((piece) => palette.cells[piece]);
  const visible = CANDIDATES.filter((hex) => Math.abs(lightness(hex) - lightness(palette.ground)) >= LEAST_CONTRAST);
  const options = [...spare, ...visible].map((hex) => ({ hex, gap: Number.POSITIVE_INFINITY }));
  const use = (hex: string): void => {
    for (const option of options) option.gap = Math.min(option.gap, colourGap(option.hex, hex));
  };
  for (const piece of [...pieces, 'X']) if (cells[piece]) use(cells[piece]);
  for (const piece of pieces.filter((one) => !cells[one])) {
    const fromSkin = options.slice(0, spare.length).find(({ gap }) => gap > CLEAR_GAP);
    cells[piece] = (fromSkin ?? options.reduce((best, option) => (option.gap > best.gap ? option : best))).hex;
    use(cells[piece]);
  }
  return cells;
}
