import { PIECES, type Piece, shapesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { solverProblem } from '../i18n/problems/solver.ts';
import { createSpotList, floodsOf } from '../movegen/placements.ts';
import { type Placement, placementAt, spotColumn, spotRotation, spotRow } from '../movegen/spot.ts';
import { cellsOf, FULL_ROW, TILED_HEIGHT, walledOff } from './region.ts';
import { includes, type Supply, supplyOf, Tiling } from './tiling.ts';

/** Where a piece ends up, as a mask for each row of the region before any clears. */
export interface Tile {
  readonly piece: Piece;
  readonly rows: readonly number[];
}

/** A partly built region from which a perfect clear can follow. The finished one has no steps. */
export interface Stage {
  readonly steps: ReadonlyMap<Tile, { readonly placement: Placement; readonly next: Stage }>;
}

/** What the queues offer. `prefixes` are the sets of pieces that may have been played at some point. */
export interface Offer {
  readonly hands: readonly Supply[];
  readonly prefixes: ReadonlySet<Supply>;
}

/** A solution adds about ten stages that lead somewhere, so too many solutions show early in those. */
const MAX_STAGES = { tried: 1_500_000, useful: 200_000 };

/** Every way to play a perfect clear, as a graph in which different orders meet. It is `null` if there is none. */
export function buildGraph(rules: Rules, start: readonly number[], offer: Offer): Stage | null {
  const floods = floodsOf(rules);
  const tiling = new Tiling(shapesOf(rules.shapes));
  const stages = new Map<string, Stage | null>();
  const tiles = new Map<string, Tile>();
  const board = new Int32Array(rules.field.height + rules.field.hidden);
  const empty = new Int32Array(3);
  const spots = createSpotList(rules);
  let useful = 0;

  /** Puts the rows that are not full on `board`, and returns where each came from. */
  function clearLines(rows: readonly number[]): number[] {
    const left: number[] = [];
    for (let y = 0; y < rows.length; y++) if (rows[y] !== FULL_ROW) board[left.push(y) - 1] = rows[y];
    board.fill(0, left.length, rows.length);
    return left;
  }

  function canFinish(rows: readonly number[], used: Supply): boolean {
    const height = clearLines(rows).length;
    if (height > 0 && walledOff(board, height)) return false;
    if (height === 0 || height > TILED_HEIGHT) return true;
    cellsOf(board, height, empty, FULL_ROW);
    return offer.hands.some((hand) => includes(hand, used) && tiling.canCover(empty, height, hand - used));
  }

  function tileOf(piece: Piece, rows: readonly number[]): Tile {
    const key = piece + String.fromCharCode(...rows);
    const tile = tiles.get(key) ?? { piece, rows };
    tiles.set(key, tile);
    return tile;
  }

  /** `rows` keeps its full rows, so that a cell has one place throughout. */
  function stageOf(rows: readonly number[], used: Supply): Stage | null {
    const key = String.fromCharCode(used & 0xffff, used >>> 16, ...rows);
    const known = stages.get(key);
    if (known !== undefined) return known;
    if (!canFinish(rows, used)) return null;
    if (stages.size > MAX_STAGES.tried || useful > MAX_STAGES.useful) throw solverProblem.manyWays();
    const steps = new Map<Tile, { placement: Placement; next: Stage }>();
    for (const [index, piece] of PIECES.entries()) {
      if (!offer.prefixes.has(used + supplyOf(index))) continue;
      const left = clearLines(rows);
      const flood = floods[piece];
      flood.fill(board, left.length);
      for (const spot of spots.slice(0, flood.list(spots))) {
        const { masks } = flood.shapes[spotRotation(spot)];
        if (spotRow(spot) + masks.length > left.length) continue;
        const after = rows.slice();
        for (let row = 0; row < masks.length; row++) after[left[spotRow(spot) + row]] |= masks[row] << spotColumn(spot);
        const next = stageOf(after, used + supplyOf(index));
        if (!next) continue;
        const cells = after.map((row, y) => row ^ rows[y]);
        steps.set(tileOf(piece, cells), { placement: placementAt(flood.shapes, piece, spot), next });
      }
    }
    const stage = steps.size > 0 || rows.every((row) => row === FULL_ROW) ? { steps } : null;
    stages.set(key, stage);
    if (stage) useful++;
    return stage;
  }

  return stageOf(start, 0);
}

/** Each set of tiles that some path through the graph lays, once. */
export function* tilingsOf(start: Stage): Generator<readonly Tile[]> {
  const ids = new Map<Tile, number>();
  const idOf = (tile: Tile): number => ids.get(tile) ?? ids.set(tile, ids.size).size - 1;
  const seen = new Set<string>();
  function* from({ steps }: Stage, laid: readonly Tile[]): Generator<readonly Tile[]> {
    if (steps.size === 0) yield laid;
    for (const [tile, { next }] of steps) {
      const more = [...laid, tile];
      const key = String.fromCharCode(...more.map(idOf).sort((a, b) => a - b));
      if (seen.size < seen.add(key).size) yield* from(next, more);
    }
  }
  yield* from(start, []);
}
