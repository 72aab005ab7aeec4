import type { SkinName } from '../../../engine/rules.ts';
import type { Settings } from '../../../records/settings.ts';
import { GLAZED, type Skin } from './look.ts';
import { bare, landscape, speckled } from './ornate-grounds.ts';
import * as tiles from './ornate-tiles.ts';
import { flat, ruled } from './tiles.ts';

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

export function skinNamed(name: SkinName, { highContrast, patterns }: Settings): Skin {
  const skin = highContrast ? { ...SKINS.ink, stack: 1 } : SKINS[name];
  return patterns ? { ...skin, tile: tiles.patterned } : skin;
}
