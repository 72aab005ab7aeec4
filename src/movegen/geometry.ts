import { type Piece, type Shape, shapesOf } from '../engine/piece.ts';
import { hasCentreRule, isDeepKick, kickOffsets, rotationAfter } from '../engine/rotation.ts';
import { type Rules, spawnOrigin } from '../engine/rules.ts';

// A rule set's shapes and kicks, restated for the flood fill: from the corner of each rotation's outline.

interface Kick {
  readonly dx: number;
  readonly dy: number;
  readonly isDeep: boolean;
}

/** One way to turn into a rotation. */
export interface Entrance {
  readonly from: number;
  readonly kicks: readonly Kick[];
  readonly hasCentreRule: boolean;
}

/** For each rotation of a piece, the turns that lead into it. */
export function entrancesOf(rules: Rules, piece: Piece): Entrance[][] {
  const shapes = shapesOf(rules.shapes)[piece];
  const entrances: Entrance[][] = shapes.map(() => []);
  shapes.forEach((shape, from) => {
    for (const turn of rules.turns) {
      const to = rotationAfter(from, turn, shapes.length);
      const kicks = kickOffsets(rules.kicks, piece, from, to).map(([dx, dy], index) => ({
        dx: dx + shapes[to].left - shape.left,
        dy: dy + shapes[to].bottom - shape.bottom,
        isDeep: isDeepKick(rules.kicks, turn, index),
      }));
      entrances[to].push({ from, kicks, hasCentreRule: hasCentreRule(rules.kicks, piece, from, shape) });
    }
  });
  return entrances;
}

export function sameOutline(a: Shape, b: Shape): boolean {
  return a.masks.length === b.masks.length && a.masks.every((mask, row) => mask === b.masks[row]);
}

/**
 * The highest stack above which a new piece can surely take every rotation in every column, with room to spare
 * for its deepest kick. Up to there, the flood need not follow it down from the spawn. Negative if there is none.
 */
export function openSkyHeight(rules: Rules, piece: Piece, entrances: readonly Entrance[][]): number {
  const { field, spawn, turns } = rules;
  const shapes = shapesOf(rules.shapes)[piece];
  const [x, y] = spawnOrigin(rules, piece);
  const turnsFully = shapes.length === 1 || turns.some((turn) => turn !== 'flip');
  if (!turnsFully || shapes.some(({ left, right }) => x + left < 0 || x + right >= field.width)) return -1;
  const underCeiling = field.height + field.hidden - 1 - Math.max(...shapes.map(({ top }) => top));
  const turningY = Math.min(spawn.stepDown ? y - 1 : y, underCeiling);
  const deepestKick = Math.max(1, ...entrances.flat().flatMap(({ kicks }) => kicks.map(({ dy }) => -dy)));
  return turningY + Math.min(...shapes.map(({ bottom }) => bottom)) - deepestKick;
}
