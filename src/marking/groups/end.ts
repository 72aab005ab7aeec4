import { isBlocked } from '../../engine/board.ts';
import { cellsAt } from '../../engine/piece.ts';
import { spawnOrigin } from '../../engine/rules.ts';
import { isOver } from '../../engine/state.ts';
import type { Group, Workbench } from '../group.ts';
import type { Sketch } from '../sketch.ts';
import { buildLanding, fillWell, lockingMoves, lockPiece, playWell, sinkTo, toAnyColumn, turn } from '../steering.ts';

function playOn(made: Sketch): void {
  made.play('left', 3);
  made.play(lockingMoves(made).at(-1) ?? 'fall', 3);
}

function atStart({ sketch, offer, rules }: Workbench): void {
  const made = sketch();
  const { piece } = made;
  if (!piece) return;
  const index = made.roll(0, piece.shape.cells.length - 1);
  made.fillCell(cellsAt(piece.shape, ...spawnOrigin(rules, piece.piece))[index], { isForced: true });
  offer(made, isOver(made.game) && `no room for cell ${index}`, ['no-board']);
  playOn(made);
  offer(made, isOver(made.game) && made.game.pieces === 0 && 'moves after no room', [0], ['over', 'hasPiece', 'stack']);
}

/** A piece locks near the top. Each way to end is a topic when it is the only one, and so is each near miss. */
function nearTop({ sketch, offer, rules }: Workbench): void {
  const made = sketch();
  const { ending, field } = rules;
  if (made.chance(50)) turn(made, made.roll(1, 3));
  sinkTo(made, (made.piece?.y ?? 0) - made.roll(0, 3));
  if (made.chance(50)) toAnyColumn(made);
  else made.play(made.pick(['left', 'right'] as const), made.roll(0, 3));
  if (made.chance(70)) buildLanding(made, field.height + field.hidden, made.pick([0, 0, 60]), -made.roll(1, 4));
  else if (ending.cells.length > 0) made.fillCell(made.pick(ending.cells));
  const wasFilled = ending.cells.some((cell) => isBlocked(made.game.board, ...cell));
  const next = made.game.queue[0];
  if (made.game.pieces > 0 || !lockPiece(made) || made.game.pieces > 1) return;
  const { game } = made;
  const [{ piece, rotation, x, y, lines }] = made.locks;
  const shape = game.shapes[piece][rotation];
  const cells = cellsAt(shape, x, y);
  const entrance = cellsAt(game.shapes[next][0], ...spawnOrigin(rules, next));
  const causes = [
    ...ending.cells.filter((cell) => isBlocked(game.board, ...cell)).map(String),
    ...(entrance.some((cell) => isBlocked(game.board, ...cell)) ? ['no room'] : []),
    ...(ending.lockOut && y + shape.bottom >= field.height ? ['lock out'] : []),
  ];
  if (isOver(game)) {
    offer(made, `${causes.length === 1 ? causes[0] : 'several'} ${causes.length === 1 && lines > 0}`, [
      'stack',
      'no-board',
      'entry',
    ]);
    const setup = made.moves.length;
    playOn(made);
    offer(made, 'moves after the end', [setup], ['over', 'hasPiece', 'stack']);
    return;
  }
  const isAmong = (others: typeof entrance | typeof ending.cells, reach: number) => (cell: (typeof cells)[number]) =>
    others.some(([otherX, otherY]) => Math.abs(otherX - cell[0]) + Math.abs(otherY - cell[1]) <= reach);
  const misses = [
    lines > 0 && (wasFilled || cells.some(isAmong(ending.cells, 0))) && 'the cell is cleared',
    lines > 0 && cells.some(isAmong(entrance, 0)) && 'the entrance is cleared',
    lines === 0 && cells.some(isAmong(entrance, 1)) && 'beside the entrance',
    lines === 0 && y + shape.top >= field.height - 1 && `up to row ${Math.min(field.height, y + shape.top)}`,
    lines === 0 && y + shape.bottom >= field.height && 'above the frame',
    ...(lines === 0 && ending.cells.length <= 4
      ? cells.filter(isAmong(ending.cells, 1)).map((cell) => `at ${cell}`)
      : []),
  ];
  for (const miss of misses) offer(made, miss && `goes on: ${miss}`, ['stack', 'no-board', 'entry']);
}

/** The lock that reaches the goal wins, and the one before does not. */
function byScore({ sketch, offer, rules, pieces }: Workbench, isInWell: boolean): void {
  const made = isInWell ? sketch(Array(12).fill(sketch().pick(pieces)), 12) : sketch([], 90);
  const goal = rules.ending.score ?? 0;
  function onLock(): void {
    const { score } = made.game;
    offer(made, score >= goal ? `won ${score === goal}` : 2 * score >= goal && !isOver(made.game) && 'not yet won', [
      'stack',
      'score',
    ]);
  }
  if (isInWell) fillWell(made, onLock);
  else while (made.hasRoom && playWell(made)) onLock();
}

export const end: Group = {
  name: 'end',
  aspects: ['over', 'hasPiece'],
  recipes: ({ ending }) => [
    [30, atStart],
    [1200, nearTop],
    [ending.score === undefined ? 0 : 80, (bench) => byScore(bench, true)],
    [ending.score === undefined ? 0 : 2, (bench) => byScore(bench, false)],
  ],
};
