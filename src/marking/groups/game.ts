import { isOver } from '../../engine/state.ts';
import { ASPECTS } from '../compare.ts';
import type { Group, Recipe, Workbench } from '../group.ts';
import { movesOf, type Sketch } from '../sketch.ts';
import { addRubble, lockPiece, playWell, sinkTo } from '../steering.ts';

/** Any moves at all, as from a cat on the keys. */
function mash(made: Sketch, count: number): void {
  const moves = movesOf(made.rules).filter((move) => move !== 'drop');
  const { pieces } = made.game;
  for (let left = count; left > 0 && made.piece && made.game.pieces === pieces; left--) {
    const move = made.pick(moves);
    made.play(move, move === 'left' || move === 'right' ? made.roll(1, 4) : 1);
  }
}

function play({ sketch, offer, rules }: Workbench, topic: string, pieces: number, wildPercent: number): void {
  const made = sketch([], pieces + 5);
  const start = rules.start?.toReversed() ?? [];
  if (wildPercent === 100 && start.length === 0) addRubble(made, rules.field.height >> 2);
  else made.fill((x, y) => (start[y]?.[x] ?? '.') !== '.', { isForced: true });
  while (made.hasRoom && !isOver(made.game)) {
    const before = made.game.pieces;
    if (rules.hold && made.chance(15)) made.play('hold');
    if (made.chance(wildPercent)) {
      mash(made, 4);
      sinkTo(made, 0);
      if (made.game.pieces === before) mash(made, 4);
      if (made.game.pieces === before && !lockPiece(made)) break;
    } else if (!playWell(made)) break;
  }
  offer(made, topic, []);
}

// biome-ignore format: a table
const GAMES = [[10, 0], [30, 0], [90, 0], [40, 10], [40, 30], [6, 100], [12, 100], [60, 100]] as const;

export const game: Group = {
  name: 'game',
  aspects: ASPECTS,
  recipes: () => GAMES.map(([pieces, wild], at): Recipe => [1, (bench) => play(bench, String(at), pieces, wild)]),
};
