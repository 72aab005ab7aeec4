import { cellsAt } from '../../engine/piece.ts';
import { isOver } from '../../engine/state.ts';
import type { Group, Workbench } from '../group.ts';
import { movesOf, type Sketch } from '../sketch.ts';
import { addRubble, lockingMoves, lockPiece, sinkTo, toAnyColumn, turn } from '../steering.ts';

const isPlain = ({ game }: Sketch): boolean => game.lines === 0 && !isOver(game);

function onFloor({ sketch, offer }: Workbench): void {
  const made = sketch();
  if (made.chance(20)) turn(made, 1);
  toAnyColumn(made);
  const move = made.pick(lockingMoves(made));
  if (!lockPiece(made, move) || !isPlain(made)) return;
  const [{ piece, rotation }] = made.locks;
  for (const topic of [`${move} on the floor`, rotation > 0 ? 'turned' : piece]) offer(made, topic, [-1]);
  if (lockPiece(made, move)) offer(made, isPlain(made) && 'a second piece', [-1]);
}

/** One cell in mid-air stops the piece, whichever of its cells meets it. */
function onOneCell({ sketch, offer }: Workbench): void {
  const made = sketch();
  toAnyColumn(made);
  const { piece, rules } = made;
  if (!piece) return;
  const index = made.roll(0, piece.shape.cells.length - 1);
  const [x, y] = cellsAt(piece.shape, piece.x, piece.y)[index];
  made.fillCell([x, made.roll(1, Math.min(y, rules.field.height) - 5)]);
  const move = made.pick(lockingMoves(made));
  if (!lockPiece(made, move) || !isPlain(made)) return;
  const isLowest = piece.shape.cells.every(
    ([dx, dy]) => piece.x + dx !== x || piece.y + dy >= made.locks[0].y + piece.shape.bottom,
  );
  const column = x - piece.x - piece.shape.left;
  for (const topic of [`${move} on a cell`, `under column ${isLowest && column}`]) offer(made, topic, [-1]);
}

/** The step that lands a piece, which does not lock it unless it locks on touch. */
function landing({ sketch, offer }: Workbench): void {
  const made = sketch();
  addRubble(made, made.pick([0, 3]));
  const step = made.pickStep();
  sinkTo(made, 0, step);
  offer(made, isPlain(made) && made.game.pieces === 0 && !made.canMove(0, -1) && `landed by ${step}`, [-1]);
}

/** Every move, made by a piece that has landed or is about to. Some lock it and some must not. */
function landed({ sketch, offer, rules }: Workbench): void {
  const made = sketch();
  addRubble(made, Math.min(5, rules.field.height - 4));
  toAnyColumn(made);
  sinkTo(made, made.chance(25) ? 1 : 0);
  const move = made.pick(movesOf(rules).filter((each) => each !== 'hold' && each !== 'ccw' && each !== 'flip'));
  const wasResting = !made.canMove(0, -1);
  const isShift = move === 'left' || move === 'right';
  const isRefused = isShift && !made.canMove(move === 'left' ? -1 : 1, 0);
  if (made.game.pieces > 0) return;
  made.play(move);
  const isLocked = made.game.pieces > 0;
  const isResting = wasResting || isLocked || !made.canMove(0, -1);
  const name = isShift ? `shift ${isRefused}` : `${move} ${wasResting}`;
  offer(made, isPlain(made) && isResting && `${name} locks: ${isLocked}`, [-1]);
}

/** The piece slides in under a roof, and goes down from there. */
function underRoof({ sketch, offer, rules }: Workbench): void {
  const made = sketch();
  sinkTo(made, made.roll(2, Math.min(4, rules.field.height - 4)));
  made.play(made.pick(['left', 'right'] as const), 2);
  const { piece } = made;
  if (!piece) return;
  made.reserveEntrance();
  made.fill((_, y) => y === piece.y + piece.shape.top + 1);
  offer(made, lockPiece(made, lockingMoves(made).at(-1)) && isPlain(made) && 'under a roof', [-1]);
}

/** Where a piece locks on touch, it may do so as it enters. */
function atEntry({ sketch, offer }: Workbench): void {
  const made = sketch();
  const { piece } = made;
  if (!piece) return;
  const [x, y] = made.pick(cellsAt(piece.shape, piece.x, piece.y));
  made.fillCell([x, y - 1]);
  offer(made, made.game.pieces === 1 && made.game.lines === 0 && 'at entry', []);
}

export const lock: Group = {
  name: 'lock',
  aspects: ['stack'],
  recipes: () => [
    [120, onFloor],
    [100, onOneCell],
    [12, landing],
    [300, landed],
    [8, underRoof],
    [10, atEntry],
  ],
};
