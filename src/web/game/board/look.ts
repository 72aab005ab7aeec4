import { byPiece } from '../../../engine/piece.ts';
import type { Rules, SkinName } from '../../../engine/rules.ts';
import { type Palette, paletteOf, skinFor } from '../../../present/palettes.ts';
import type { SettingsService } from '../../services/settings.ts';
import type { GroundPainter } from './tiles.ts';
import { glazed, ruled, type TilePainter } from './tiles.ts';

export interface Skin {
  readonly tile: TilePainter;
  readonly ground: GroundPainter;
  /** The stack's opacity. Below 1, the falling piece stands out from it. */
  readonly stack: number;
}

/** The skin of a first game. It stands in for the others until they have loaded. */
export const GLAZED: Skin = { tile: glazed, ground: ruled, stack: 0.84 };

/** A skin as the player's settings change it. */
export interface Look extends Skin {
  readonly name: SkinName;
  readonly palette: Palette;
  /** The ghost's opacity. */
  readonly ghost: number;
  /** Equal for looks that draw alike. */
  readonly key: string;
}

/** `skins` is `null` until they have loaded. */
export function lookOf(
  rules: Rules,
  settings: SettingsService,
  skins: typeof import('./skins.ts') | null,
  name = skinFor(rules, settings.value),
  colouring = 0,
): Look {
  const { patterns, safeColours, highContrast, ghostOpacity, gridOpacity } = settings.value;
  const palette = paletteOf(name, settings.value, settings.isLight.value);
  const shown = skins
    ? skins.withPieceColours(skins.recoloured(palette, name, colouring, settings.value), rules, settings.value)
    : { ...palette, cells: { ...byPiece(rules.shapes, () => palette.cells.X), ...palette.cells } };
  return {
    ...(skins?.skinNamed(name, settings.value) ?? GLAZED),
    name,
    palette: shown,
    ghost: ghostOpacity / 100,
    key: [
      name,
      patterns,
      safeColours,
      highContrast,
      ghostOpacity,
      gridOpacity,
      settings.isLight.value,
      Object.entries(shown.cells),
      !skins,
    ].join(),
  };
}
