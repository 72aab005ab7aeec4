import type { SkinName } from '../../../engine/rules.ts';
import type { Settings } from '../../../records/settings.ts';
import { GLAZED, type Skin } from './look.ts';
import { bare, landscape, speckled } from './ornate-grounds.ts';
import * as tiles from './ornate-tiles.ts';
import { flat, type GroundPainter, ruled } from './tiles.ts';

export { recoloured } from '../../../present/level-colours.ts';
export { withPieceColours } from '../../../present/piece-colours.ts';
// The home screen's pictures come with the skins that they show.
export { SamplePicture } from './picture.tsx';

const SKINS: Readonly<Record<SkinName, Skin>> = {
  ink: { tile: flat, ground: ruled, stack: 0.84 },
  modern: GLAZED,
  tetrix: { tile: tiles.nested, ground: bare, stack: 1 },
  pivot: { tile: tiles.pictured, ground: landscape, stack: 0.88 },
  console: { tile: tiles.starred, ground: speckled, stack: 1 },
  course: { tile: tiles.outlined, ground: ruled, stack: 1 },
  wide: { tile: tiles.dotted, ground: speckled, stack: 1 },
  nes: { tile: tiles.pixelled, ground: bare, stack: 1 },
  arcade: { tile: tiles.bevelled, ground: ruled, stack: 0.7 },
};

/** Up to 50% the skin's own grid fades in. From there on, it is drawn over in the colour of the text. */
function gridAt(percent: number, paint: GroundPainter): GroundPainter {
  return (pen, size, columns, rows, palette) => {
    pen.globalAlpha = Math.min(1, percent / 50);
    paint(pen, size, columns, rows, palette);
    pen.globalAlpha = Math.max(0, percent - 50) / 150;
    paint(pen, size, columns, rows, { ...palette, grid: palette.text });
  };
}

export function skinNamed(name: SkinName, { highContrast, patterns, gridOpacity }: Settings): Skin {
  const skin = highContrast ? { ...SKINS.ink, stack: 1 } : SKINS[name];
  const ground = skin.ground === landscape ? landscape : gridAt(gridOpacity, skin.ground);
  return { ...skin, ground, tile: patterns ? tiles.patterned : skin.tile };
}
