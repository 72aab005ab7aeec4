import { cellsAt, type Point } from '../../engine/piece.ts';
import type { Move } from '../../scenario/moves.ts';
import type { Group, Workbench } from '../group.ts';
import type { Sketch } from '../sketch.ts';
import { addRubble, toWall } from '../steering.ts';

const SIDES = ['left', 'right'] as const;
const stepOf = (move: Move): Point => (move === 'left' ? [-1, 0] : move === 'right' ? [1, 0] : [0, -1]);
/** In mid-air, where no rule on locking comes into it. */
const isInPlay = (made: Sketch): boolean => made.game.pieces === 0 && made.canMove(0, -1);

function free({ sketch, offer }: Workbench): void {
  const made = sketch();
  addRubble(made, 2);
  const move = made.pick([...SIDES, made.pickStep(), made.pickStep()]);
  made.play(move, made.roll(1, 2));
  offer(made, isInPlay(made) && `${move} free`, [0]);
}

/** A piece's origin may lie anywhere in it or outside it, so each distance from the origin to the wall is a topic. */
function wall({ sketch, offer }: Workbench): void {
  const made = sketch();
  const side = made.pick(SIDES);
  toWall(made, side);
  made.play(side, 2);
  offer(made, isInPlay(made) && `${side} wall ${made.piece?.shape[side]}`, [0]);
  made.play(side === 'left' ? 'right' : 'left');
  offer(made, isInPlay(made) && `back from the ${side} wall`, [0]);
}

/** One filled cell is in the way of one of the piece's cells. */
function blocked({ sketch, offer }: Workbench): void {
  const made = sketch();
  if (made.chance(40)) toWall(made, made.pick(SIDES));
  made.play(made.pickStep(), made.roll(0, 2));
  const side = made.pick(SIDES);
  const { piece } = made;
  if (!piece || !made.canMove(...stepOf(side))) return;
  const index = made.roll(0, piece.shape.cells.length - 1);
  made.fillCell(cellsAt(piece.shape, piece.x + stepOf(side)[0], piece.y)[index]);
  if (made.canMove(...stepOf(side))) return;
  const setup = made.moves.length;
  made.play(side);
  offer(made, isInPlay(made) && `blocked at cell ${index}`, [setup]);
  offer(made, isInPlay(made) && `${side} blocked in row ${piece.shape.top - piece.shape.cells[index][1]}`, [setup]);
}

/** Every cell near the piece is filled but those that it needs. */
function snug({ sketch, offer }: Workbench): void {
  const made = sketch();
  made.play(made.pickStep(), made.roll(1, 3));
  const setup = made.moves.length;
  const move = made.pick([...SIDES, made.pickStep()]);
  made.play(move);
  const { piece } = made;
  if (!piece) return;
  for (const dx of [-1, 0, 1]) made.reserve(piece.shape, piece.x + dx, piece.y - 1);
  made.fill((_, y) => Math.abs(y - piece.y) <= 2);
  offer(made, isInPlay(made) && `${move} snug`, [setup]);
}

export const move: Group = {
  name: 'move',
  aspects: ['stack', 'piece'],
  recipes: () => [
    [50, free],
    [80, wall],
    [200, blocked],
    [50, snug],
  ],
};
