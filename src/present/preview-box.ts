import type { Shapes } from '../engine/piece.ts';

/** The columns and rows in which any of these pieces can be shown as a preview. It is never less than 4 × 2. */
export function previewBox(shapes: Shapes): { readonly width: number; readonly height: number } {
  const shown = Object.values(shapes).map(([shape]) => shape);
  return {
    width: Math.max(4, ...shown.map(({ left, right }) => right - left + 1)),
    height: Math.max(2, ...shown.map(({ masks }) => masks.length)),
  };
}
