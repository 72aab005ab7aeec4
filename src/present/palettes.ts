import type { Cell } from '../engine/board.ts';
import { PIECES } from '../engine/piece.ts';
import type { Rules, SkinName } from '../engine/rules.ts';
import type { Settings } from '../records/settings.ts';

/** A piece's letter, or `X` for garbage. */
export type FilledCell = Cell;
type CellColours = Readonly<Record<FilledCell, string>>;

/** A skin's colours, each `#rrggbb`. How a cell is drawn in them is up to each front end. */
export interface Palette {
  /** Around the field, and inside it. */
  readonly page: string;
  readonly ground: string;
  readonly grid: string;
  readonly frame: string;
  /** Figures, and the small labels beside them. */
  readonly text: string;
  readonly label: string;
  readonly cells: CellColours;
  /** One colour for the falling piece, where the skin does not tell pieces apart. */
  readonly falling: string | null;
}

/** Colours in the order I O T S Z J L, then garbage. */
function cells(list: string): CellColours {
  const colours = list.split(' ');
  const names = [...PIECES, 'X'];
  return Object.fromEntries(names.map((name, index) => [name, colours[index % colours.length]]));
}

/** Colours in the order page, ground, grid, frame, text, label. */
function palette(surroundings: string, cellColours: string, falling: string | null = null): Palette {
  const [page, ground, grid, frame, text, label] = surroundings.split(' ');
  return { page, ground, grid, frame, text, label, cells: cells(cellColours), falling };
}

const NIGHT = '#0e1320 #090d17 #171e30 #39445f #f1ede4 #9aa4bb';
const PAPER = '#f4eee1 #fcf9f1 #ebe3d2 #a69c86 #1b2130 #5c6170';

const PALETTES: Readonly<Record<SkinName, Palette>> = {
  ink: palette(NIGHT, '#5cc8d7 #f0c75a #ab84e0 #74c476 #ec6a5e #5f8ee8 #f09a50 #6b7489'),
  modern: palette(NIGHT, '#2fd0ea #ffd23f #b968f5 #55d65f #ff5361 #4580ff #ff9630 #6b7489'),
  tetrix: palette(
    '#f0fff0 #f0fff0 #f0fff0 #ff00ff #4682b4 #336a97',
    '#808000 #008080 #385e0f #8b0000 #00008b #ff6347 #8b6508 #708070',
  ),
  pivot: palette(
    '#16282f #1d3b47 #1d3b47 #c9a45c #f7ecd2 #c4c0a8',
    '#2f9e6e #d9a021 #d9568b #2b9db3 #dc4a35 #4d6fd1 #e07b28 #7d8585',
  ),
  console: palette('#0c0c0c #0c0c0c #6a6a6a #0c0c0c #f2f2f2 #b0b0b0', '#cccccc', '#ffffff'),
  course: palette(
    '#c3d5ea #c3d5ea #667799 #667799 #000000 #000000',
    '#ff9988 #6642bb #44ff88 #704077 #ccee00 #ff1144 #1122ff #8894a8',
  ),
  wide: palette('#10202b #0a161f #1c3140 #3f6379 #e8f3f8 #93b1c2', '#43b9c9', '#ffc247'),
  nes: palette(
    '#25252b #000000 #000000 #a9e4f0 #ffffff #b9bcc8',
    '#2d5bf5 #2d5bf5 #2d5bf5 #2d5bf5 #4fc0ff #2d5bf5 #4fc0ff #7c7c7c',
  ),
  arcade: palette(
    '#150f24 #05040a #100d1c #aeb4c8 #ffe9a8 #b0a6cc',
    '#f03a32 #f5d327 #2ccfe0 #dc45dc #3fd146 #3f62f5 #fa8c1e #77778a',
  ),
};

/** The skins that follow the page into light mode. The others are pictures of one place. */
const LIGHT_PALETTES: Readonly<Partial<Record<SkinName, Palette>>> = {
  ink: palette(PAPER, '#2fa3b5 #dfa921 #8a5fc9 #4ba052 #d9503f #3f6fd0 #e27f2b #9a9689'),
  modern: palette(PAPER, '#12b0cc #f2b90f #a04ee0 #36b344 #ee3d4c #2f68ea #f7841a #9a9689'),
};

/** Okabe and Ito's colours, which stay apart under the common kinds of colour blindness. */
const SAFE_CELLS = cells('#56b4e9 #f0e442 #cc79a7 #009e73 #d55e00 #0072b2 #e69f00 #8c8c8c');

/** The same, darker, for a light ground. There the yellow would vanish, so their black takes its place. */
const SAFE_CELLS_ON_LIGHT = cells('#2f96d3 #33302a #c2659a #009e73 #c44e00 #004f8a #bd8500 #8c8c8c');

const HIGH_CONTRAST = palette(
  '#000000 #000000 #333333 #ffffff #ffffff #ffffff',
  '#00ffff #ffff00 #ff80ff #40ff40 #ff6060 #80a8ff #ffb030 #c0c0c0',
);

export function skinFor(rules: Rules, { skin }: Pick<Settings, 'skin'>): SkinName {
  return skin === 'rules' ? rules.skin : skin;
}

export function paletteOf(
  skin: SkinName,
  { safeColours, highContrast }: Pick<Settings, 'safeColours' | 'highContrast'>,
  isLight = false,
): Palette {
  const chosen = highContrast ? HIGH_CONTRAST : (isLight && LIGHT_PALETTES[skin]) || PALETTES[skin];
  if (!safeColours) return chosen;
  const hasLightGround = Number.parseInt(chosen.ground.slice(3, 5), 16) > 0x80;
  return { ...chosen, cells: hasLightGround ? SAFE_CELLS_ON_LIGHT : SAFE_CELLS, falling: null };
}
