import { piecesOf } from '../../engine/piece.ts';
import type { Group, Workbench } from '../group.ts';
import { addRubble, lockPiece, toAnyColumn, turn } from '../steering.ts';

function first({ sketch, offer }: Workbench, piece: string): void {
  const made = sketch([piece]);
  addRubble(made, 3);
  offer(made, made.game.pieces === 0 && made.piece !== null && `first ${piece}`, []);
}

/** A later piece must not take over the place or the rotation of the one before. */
function later({ sketch, offer }: Workbench): void {
  const made = sketch();
  const count = made.roll(1, 2);
  const isTurned = made.chance(50);
  for (let locked = 0; locked < count; locked++) {
    if (isTurned) turn(made, 1);
    toAnyColumn(made);
    lockPiece(made);
  }
  const { piece, locks } = made;
  const last = locks.at(-1);
  const isTelling = piece && last && last.piece !== piece.piece && piece.rotations.length > 1;
  offer(
    made,
    piece !== null && last !== undefined && `after ${count} ${isTelling ? last.rotation > 0 : true}`,
    ['stack', -1],
    ['piece'],
  );
  offer(made, Boolean(isTelling && last?.rotation) && 'after a turned piece', ['stack', -1], ['piece']);
}

/** Where a new piece steps down at once, it stays put if that is blocked. */
function overStack({ sketch, offer, rules }: Workbench): void {
  const made = sketch();
  const { piece } = made;
  if (!piece) return;
  const [dx] = piece.shape.cells.filter(([, dy]) => dy === piece.shape.bottom)[0];
  made.fillCell([piece.x + dx, piece.y + piece.shape.bottom - Number(!rules.spawn.stepDown)], { isForced: true });
  offer(made, made.piece !== null && made.game.pieces === 0 && 'over the stack', []);
}

export const spawn: Group = {
  name: 'spawn',
  aspects: ['stack', 'piece'],
  recipes: ({ shapes }) => [
    ...piecesOf(shapes).map((piece) => [3, (bench: Workbench) => first(bench, piece)] as const),
    [40, later],
    [5, overStack],
  ],
};
