import * as v from 'valibot';
import { wholeNumber } from '../data/validate.ts';
import { byPiece, PIECES, type Piece, parseOffsets, parseShape, type Shape, shapesOf } from '../engine/piece.ts';
import type { Spin } from '../engine/spin.ts';
import { type Placement, SPINS } from '../movegen/spot.ts';
import { BOX_SHAPES } from '../rules/shapes.ts';

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

/** A placement as the Tetris Bot Protocol writes it: by one of the piece's own cells, and not by its box. */
export interface TbpMove {
  readonly location: {
    readonly type: Piece;
    readonly orientation: (typeof ORIENTATIONS)[number];
    readonly x: number;
    readonly y: number;
  };
  readonly spin: Spin;
}

const coordinate = wholeNumber(-100, 100);

export const TbpMoveSchema = v.object({
  location: v.object({ type: v.picklist(PIECES), orientation: v.picklist(ORIENTATIONS), x: coordinate, y: coordinate }),
  spin: v.optional(v.picklist(SPINS), 'none'),
});

const NORTH: Record<Piece, string> = {
  I: '-1,0 0,0 1,0 2,0',
  O: '0,0 1,0 0,1 1,1',
  T: '-1,0 0,0 1,0 0,1',
  S: '-1,0 0,0 0,1 1,1',
  Z: '-1,1 0,1 0,0 1,0',
  J: '-1,0 0,0 1,0 -1,1',
  L: '-1,0 0,0 1,0 1,1',
};

const TBP_SHAPES = byPiece(NORTH, (_, piece): Shape[] => {
  let cells = parseOffsets(NORTH[piece]);
  return ORIENTATIONS.map(() => {
    const shape = parseShape(cells.join(' '));
    cells = cells.map(([dx, dy]) => [dy, -dx]);
    return shape;
  });
});

export function makeTbpMove({ piece, rotation, x, y, spin }: Placement): TbpMove {
  const ours = shapesOf(BOX_SHAPES)[piece][rotation];
  const theirs = TBP_SHAPES[piece][rotation];
  const centre = { x: x + ours.left - theirs.left, y: y + ours.bottom - theirs.bottom };
  return { location: { type: piece, orientation: ORIENTATIONS[rotation], ...centre }, spin };
}

export function parseTbpMove({ location: { type: piece, orientation, x, y }, spin }: TbpMove): Placement {
  const turns = ORIENTATIONS.indexOf(orientation);
  const rotations = shapesOf(BOX_SHAPES)[piece];
  const rotation = turns % rotations.length;
  const theirs = TBP_SHAPES[piece][turns];
  return {
    piece,
    rotation,
    x: x + theirs.left - rotations[rotation].left,
    y: y + theirs.bottom - rotations[rotation].bottom,
    spin,
  };
}
