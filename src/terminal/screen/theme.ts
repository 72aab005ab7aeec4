import { piecesOf } from '../../engine/piece.ts';
import type { FilledCell, Palette } from '../../present/palettes.ts';
import type { Glyphs } from './canvas.ts';
import {
  BOLD,
  type Colour,
  DEFAULT,
  type Depth,
  distinctOf16,
  mix,
  nearestOf256,
  parseHex,
  type Rgb,
  trueColour,
} from './colour.ts';

/** One cell of a field: two characters, which makes it square. */
export interface Tile {
  readonly text: string;
  readonly ink: Colour;
  readonly paper: Colour;
  /** Its one colour as half of a character, or `null` if it shows as ground. */
  readonly solid: Colour | null;
}

export type Role = 'stack' | 'falling' | 'ghost';

/** A skin as this terminal can show it. */
export interface Theme {
  readonly glyphs: Glyphs;
  /** Whether every tile, the ghost too, can be shown as a plain colour. */
  readonly isSolid: boolean;
  readonly page: Colour;
  readonly ground: Colour;
  /** `null` for a field with no frame. */
  readonly frame: Colour | null;
  readonly text: Colour;
  readonly strong: Colour;
  readonly label: Colour;
  readonly accent: Colour;
  readonly empty: Tile;
  tile(cell: FilledCell, role: Role): Tile;
}

const VERMILION: Rgb = [229, 67, 43];
const RED = 9;

/** Where a piece should go. It differs from the ghost in every theme. */
export function outlineTile({ strong, empty, accent }: Theme): Tile {
  return { text: '<>', ink: strong, paper: empty.paper, solid: accent };
}

function textTile(text: string, solid: Colour | null, ink = DEFAULT): Tile {
  return { text, ink, paper: DEFAULT, solid };
}

function textTheme(glyphs: Glyphs, empty: string, tiles: Readonly<Record<Role, string>>): Theme {
  return {
    glyphs,
    isSolid: false,
    page: DEFAULT,
    ground: DEFAULT,
    frame: DEFAULT,
    text: DEFAULT,
    strong: DEFAULT | BOLD,
    label: DEFAULT,
    accent: DEFAULT | BOLD,
    empty: textTile(empty, null),
    tile: (_, role) => textTile(tiles[role], role === 'ghost' ? null : DEFAULT),
  };
}

/** Stars and dots, as the `console` original draws. */
export const PLAIN_THEME: Theme = {
  ...textTheme('ascii', '. ', { stack: '* ', falling: '* ', ghost: '+ ' }),
  frame: null,
  strong: DEFAULT,
  accent: DEFAULT,
};

export function themeOf(palette: Palette, depth: Depth, glyphs: Glyphs): Theme {
  const colourless = textTheme(glyphs, ' .', { stack: '[]', falling: '[]', ghost: '::' });
  if (depth === 1) return colourless;
  const hexOf = (cell: FilledCell, role: Role): string => (role !== 'stack' && palette.falling) || palette.cells[cell];
  if (depth > 4) return paintedTheme(palette, depth === 24 ? trueColour : nearestOf256, glyphs, hexOf);

  // Sixteen colours cannot paint a skin's ground, so the terminal's own stays.
  const pieces = piecesOf(palette.cells).map((piece) => palette.cells[piece]);
  const basics = distinctOf16([...new Set([...pieces, palette.falling ?? pieces[0]])]);
  return {
    ...colourless,
    accent: RED | BOLD,
    tile(cell, role) {
      const colour = basics.get(hexOf(cell, role));
      // There may be more pieces than colours, and the rest show their letters.
      if (colour === undefined)
        return cell === 'X' || role === 'ghost' ? colourless.tile(cell, role) : textTile(cell + cell, DEFAULT);
      return role === 'ghost'
        ? textTile('::', null, colour)
        : { text: '  ', ink: DEFAULT, paper: colour, solid: colour };
    },
  };
}

function paintedTheme(
  palette: Palette,
  fit: (rgb: Rgb) => Colour,
  glyphs: Glyphs,
  hexOf: (cell: FilledCell, role: Role) => string,
): Theme {
  const colourOf = (hex: string): Colour => fit(parseHex(hex));
  const groundRgb = parseHex(palette.ground);
  const ground = fit(groundRgb);
  const tiles = new Map<string, Tile>();
  function makeTile(rgb: Rgb, role: Role): Tile {
    const colour = fit(role === 'ghost' ? mix(rgb, groundRgb, 0.3) : rgb);
    // Among 256 colours, a faint one may come out as the ground itself.
    if (role === 'ghost' && fit !== trueColour) return { text: '::', ink: fit(rgb), paper: ground, solid: colour };
    return { text: '  ', ink: DEFAULT, paper: colour, solid: colour };
  }
  return {
    glyphs,
    isSolid: true,
    page: colourOf(palette.page),
    ground,
    frame: fit(mix(parseHex(palette.frame), parseHex(palette.label), 0.8)),
    text: colourOf(palette.text),
    strong: colourOf(palette.text) | BOLD,
    label: colourOf(palette.label),
    accent: fit(VERMILION) | BOLD,
    empty: { text: ' .', ink: fit(mix(parseHex(palette.label), groundRgb, 0.3)), paper: ground, solid: null },
    tile(cell, role) {
      const tile = tiles.get(cell + role) ?? makeTile(parseHex(hexOf(cell, role)), role);
      tiles.set(cell + role, tile);
      return tile;
    },
  };
}
