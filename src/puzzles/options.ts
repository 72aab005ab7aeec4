import { stackHeight } from '../engine/board.ts';
import type { Piece } from '../engine/piece.ts';
import { activePiece, type Game } from '../engine/state.ts';
import { countBits } from '../movegen/bits.ts';
import { type Placement, placementsOf } from '../movegen/placements.ts';
import { FULL_ROW, WIDTH } from '../solver/region.ts';

// Puzzles have their own sense of a tidy stack, and their own order of placements. Any change here changes which puzzle
// a seed gives, so they share neither with the computer player.

/** A placement, and the stack that it would leave. */
export interface Option {
  readonly placement: Placement;
  readonly isHeld: boolean;
  /** Whether it lies under the stack, where no hard drop reaches. */
  readonly isTucked: boolean;
  /** The columns that it touches, as a mask. */
  readonly columns: number;
  /** Floor first, up to the top of the stack. */
  readonly rows: readonly number[];
  readonly lines: number;
  /** How many of those lines are garbage. */
  readonly dug: number;
  /** How bad it looks at a glance. */
  readonly mess: number;
  readonly order: number;
}

const WALLS = 1 | (1 << (WIDTH + 1));
const MESS = { landing: 4, sideEdge: 3, topEdge: 7, hole: 9, line: -4 } as const;

function messOf(rows: readonly number[]): number {
  let mess = 0;
  for (let y = rows.length - 1, roofs = 0; y >= 0; roofs |= rows[y--]) {
    const walled = (rows[y] << 1) | WALLS;
    mess += MESS.sideEdge * (countBits(walled ^ (walled >> 1)) - 3);
    mess += MESS.hole * countBits(roofs & ~rows[y]);
    if (y > 0) mess += 2 * MESS.topEdge * countBits(rows[y] & ~rows[y - 1]);
  }
  return mess;
}

function optionOf(game: Game, height: number, placement: Placement, isHeld: boolean): Option {
  const { masks, left, bottom } = game.shapes[placement.piece][placement.rotation];
  const [column, floor] = [placement.x + left, placement.y + bottom];
  const garbageRows = game.garbage.entered - game.garbage.dug;
  const rows: number[] = [];
  let [columns, lines, dug, outline] = [0, 0, 0, 0];
  let isTucked = false;
  for (let y = 0; y < height || y < floor + masks.length; y++) {
    const mask = y >= floor && y < floor + masks.length ? masks[y - floor] : 0;
    const row = game.board.rows[y] | (mask << column);
    if (game.board.rows[y] & columns) isTucked = true;
    columns |= mask << column;
    if (mask) outline = 16 * outline + mask;
    if (row !== FULL_ROW) rows.push(row);
    else {
      lines++;
      if (y < garbageRows) dug++;
    }
  }
  return {
    // A spin that clears nothing earns nothing here, so the answer does not ask for it.
    placement: lines > 0 || placement.spin === 'none' ? placement : { ...placement, spin: 'none' },
    isHeld,
    isTucked,
    columns,
    rows,
    lines,
    dug,
    mess: messOf(rows) + MESS.landing * floor + 2 * masks.length + MESS.line * lines,
    order: ((Number(isHeld) * 64 + floor) * 16 + column) * 65_536 + outline,
  };
}

/** Every placement of the piece in play and, with `mayHold`, of the one that a hold would bring. */
export function optionsOf(game: Game, mayHold: boolean): Option[] {
  const inPlay = activePiece(game)?.piece;
  if (!inPlay) return [];
  const spare: Piece | undefined = game.hold ?? game.queue[0];
  const height = stackHeight(game.board);
  const options: Option[] = [];
  for (const piece of mayHold && spare && spare !== inPlay ? [inPlay, spare] : [inPlay]) {
    for (const placement of placementsOf(game.rules, game.board, piece))
      options.push(optionOf(game, height, placement, piece !== inPlay));
  }
  return options.sort((a, b) => a.order - b.order);
}

/** The first of the options that cost least. */
export function cheapest(options: readonly Option[], costOf: (option: Option) => number): Option | undefined {
  const costs = options.map(costOf);
  return options[costs.indexOf(Math.min(...costs))];
}
