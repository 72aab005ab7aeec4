import { cellsAt } from '../../engine/piece.ts';
import { spawnOrigin } from '../../engine/rules.ts';
import { isOver } from '../../engine/state.ts';
import type { Group, Recipe, Workbench } from '../group.ts';
import { addRubble, lockPiece, toWall, turn } from '../steering.ts';

const SCRIPTS = [
  'hold',
  'steer hold',
  'hold hold',
  'hold steer hold',
  'hold lock',
  'lock hold',
  'hold lock hold',
  'steer hold lock steer hold',
  'hold lock hold hold',
  'hold lock hold lock',
  'hold lock hold lock hold',
];

function script({ sketch, offer, pieces }: Workbench, steps: string): void {
  // Different pieces, as far as there are any, with those that show a turn first.
  const base = sketch();
  const order = pieces.map((piece) => [piece, base.roll(0, 99) - 100 * base.rules.shapes[piece].length] as const);
  const made = sketch(order.sort((a, b) => a[1] - b[1]).map(([piece]) => piece));
  addRubble(made, 2);
  for (const step of steps.split(' ')) {
    if (step === 'hold') made.play('hold');
    else if (step === 'lock') lockPiece(made);
    else {
      turn(made, 1);
      toWall(made, made.pick(['left', 'right'] as const));
    }
  }
  offer(made, !isOver(made.game) && steps, [made.moves.indexOf('hold')]);
}

function noRoom({ sketch, offer, rules }: Workbench): void {
  const made = sketch();
  const [next] = made.game.queue;
  made.fillCell(made.pick(cellsAt(made.game.shapes[next][0], ...spawnOrigin(rules, next))));
  const wasOver = isOver(made.game);
  made.play('hold');
  offer(made, !wasOver && isOver(made.game) && 'no room', [0], ['over', 'piece']);
}

export const hold: Group = {
  name: 'hold',
  aspects: ['piece'],
  recipes: (rules) =>
    rules.hold ? [...SCRIPTS.map((steps): Recipe => [4, (bench) => script(bench, steps)]), [40, noRoom]] : [],
};
