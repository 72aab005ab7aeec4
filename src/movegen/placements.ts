import { type Board, fits, stackHeight } from '../engine/board.ts';
import { byPiece, type Location, type Piece, shapesOf } from '../engine/piece.ts';
import { type Rules, spawnOrigin } from '../engine/rules.ts';
import { listedSpots } from '../wasm/wasm.ts';
import { Flood } from './flood.ts';
import { sameOutline } from './geometry.ts';
import { type Placement, placementAt } from './spot.ts';

export type { Placement };

export type Floods = Readonly<Record<Piece, Flood>>;

const knownFloods = { free: new WeakMap<Rules, Floods>(), instant: new WeakMap<Rules, Floods>() };

/** The shared floods of a rule set. */
export function floodsOf(rules: Rules, instant = false): Floods {
  const known = instant ? knownFloods.instant : knownFloods.free;
  const floods = known.get(rules) ?? byPiece(rules.shapes, (_, piece) => new Flood(rules, piece, instant));
  known.set(rules, floods);
  return floods;
}

/** Room for every spot that a flood could list. */
export function createSpotList({ field }: Rules): Int32Array {
  return new Int32Array(4 * field.width * (field.height + field.hidden));
}

/** Every set of cells that a piece can lock in, with the best spin there: from its spawn, or from where it is. */
export function placementsOf(rules: Rules, board: Board, start: Piece | Location): Placement[] {
  const [piece, from] = typeof start === 'string' ? [start, null] : [start.piece, start];
  const flood = floodsOf(rules)[piece];
  flood.fill(board.rows, stackHeight(board), from);
  const placements: Placement[] = [];
  for (let index = 0, end = flood.list(); index < end; index++) {
    placements.push(placementAt(flood.shapes, piece, listedSpots[index]));
  }
  return placements;
}

export function sameCells(rules: Rules, a: Location, b: Location): boolean {
  const shapes = shapesOf(rules.shapes);
  const first = shapes[a.piece][a.rotation];
  const second = shapes[b.piece][b.rotation];
  return (
    a.x + first.left === b.x + second.left && a.y + first.bottom === b.y + second.bottom && sameOutline(first, second)
  );
}

/** Where a new piece is when the player gets it, or `null` if the stack is in its way. */
export function spawnLocation(rules: Rules, board: Board, piece: Piece, rotation = 0): Location | null {
  const shape = shapesOf(rules.shapes)[piece][rotation];
  const [x, y] = spawnOrigin(rules, piece);
  if (!fits(board, shape, x, y)) return null;
  return { piece, rotation, x, y: rules.spawn.stepDown && fits(board, shape, x, y - 1) ? y - 1 : y };
}
