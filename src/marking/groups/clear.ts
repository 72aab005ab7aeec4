import { fullRow } from '../../engine/board.ts';
import { isOver } from '../../engine/state.ts';
import type { Group, Workbench } from '../group.ts';
import type { Sketch } from '../sketch.ts';
import { buildLanding, fillWell, lockPiece, toAnyColumn, turn } from '../steering.ts';

/** A piece in any rotation and column. Tall ones come oftener, since only they can clear many rows. */
export function steered({ sketch, rules }: Workbench): Sketch {
  const heightOf = ({ piece }: Sketch): number =>
    Math.max(...(piece?.rotations ?? []).map(({ masks }) => masks.length));
  const [made] = [sketch(), sketch(), sketch()]
    .slice(0, rules.turns.length > 0 ? 3 : 1)
    .sort((a, b) => heightOf(b) - heightOf(a));
  if (made.chance(65)) turn(made, made.roll(1, 3));
  toAnyColumn(made);
  return made;
}

/** Each pattern of full rows, together or apart, on the floor or over rows that must stay. */
function patterns(bench: Workbench): void {
  const made = steered(bench);
  const row = made.pick([0, 1, 2, 3]);
  made.reserveEntrance();
  buildLanding(made, row, made.pick([50, 85]), 2);
  if (!lockPiece(made) || isOver(made.game)) return;
  const [{ rows, piece, rotation, y }] = made.locks;
  if (rows.length === 0) return;
  const steps = rows.map((each) => each - rows[0]);
  const span = Math.max(...steps) + 1;
  const pattern = span <= 4 ? steps.join() : `${rows.length} ${span > rows.length}`;
  const shape = made.game.shapes[piece][rotation];
  const topics = [
    rows[0] > 0 && `rows ${pattern}`,
    rows[0] === 0 && `on the floor ${Math.min(rows.length, 2)}`,
    rows.length === 1 && `row ${Math.min(3, rows[0] - y - shape.bottom)} of the piece`,
  ];
  for (const topic of topics) bench.offer(made, topic, ['no-clear']);
}

/** The stack reaches the top row, which must come down and leave an empty one. */
function tall(bench: Workbench): void {
  const unmoved = bench.sketch();
  const isHigh = unmoved.chance(40);
  // The way that a piece took stays empty, so only one that has not moved can fill the top row.
  const made = isHigh ? unmoved : steered(bench);
  const height = made.game.board.rows.length;
  if (!isHigh) made.reserveEntrance();
  buildLanding(made, isHigh ? height : made.roll(0, 3), 80, isHigh ? 0 : height);
  const isTopFilled = made.game.board.rows[height - 1] !== 0;
  if (!lockPiece(made) || made.game.lines === 0 || made.game.pieces > 1) return;
  const isTopCleared = made.locks[0].rows.includes(height - 1);
  const topic = isHigh ? `high up ${isTopCleared}` : isTopFilled && !isOver(made.game) && `tall ${made.game.lines > 1}`;
  bench.offer(made, topic, ['no-clear']);
}

/** A row that lacks one cell stays, wherever the gap is. Another row clears, so that doing nothing is no answer. */
function oneShort(bench: Workbench): void {
  const made = steered(bench);
  const { piece, rules } = made;
  if (!piece) return;
  const { width } = rules.field;
  const gap = made.pick([0, width - 1]);
  made.reserveShaft(-piece.shape.bottom);
  made.reserveEntrance();
  const short = made.roll(0, piece.shape.masks.length - 1);
  made.fill((x, y) => y < piece.shape.masks.length && !(y === short && x === gap));
  if (!lockPiece(made) || isOver(made.game)) return;
  const { board, lines } = made.game;
  const isThere = board.rows.includes(fullRow(board) & ~(1 << gap));
  bench.offer(made, isThere && (lines > 0 || piece.shape.masks.length === 1) && `gap at ${gap} ${lines > 0}`, [
    'no-clear',
  ]);
}

/** With an empty row under it, a cell still comes down by only the rows that cleared. */
function floating(bench: Workbench): void {
  const made = steered(bench);
  made.reserveEntrance();
  buildLanding(made, 0, 90, 0);
  const row = (made.piece?.shape.masks.length ?? 0) + 2;
  made.fill((_, y) => y === row && made.chance(50));
  bench.offer(made, lockPiece(made) && made.game.lines > 0 && !isOver(made.game) && 'floating', ['no-clear']);
}

function twice({ sketch, offer, pieces }: Workbench): void {
  const made = sketch(Array(7).fill(sketch().pick(pieces)));
  fillWell(made, () => {
    const clears = made.locks.filter(({ lines }) => lines > 0).length;
    offer(made, clears === 2 && made.game.pieces === 2 && !isOver(made.game) && 'twice', ['no-clear']);
  });
}

export const clear: Group = {
  name: 'clear',
  aspects: ['lines', 'stack'],
  recipes: () => [
    [700, patterns],
    [150, tall],
    [60, oneShort],
    [12, floating],
    [40, twice],
  ],
};
