import { countHoles } from '../../engine/board.ts';
import { startLevels } from '../../engine/levels.ts';
import type { Rules } from '../../engine/rules.ts';
import { hasTerm, scoresSpins } from '../../engine/scoring.ts';
import type { Group, Recipe, Workbench } from '../group.ts';
import type { Sketch } from '../sketch.ts';
import {
  addRubble,
  buildLanding,
  fillWell,
  lockingMoves,
  lockPiece,
  playWell,
  sinkTo,
  toAnyColumn,
  turn,
} from '../steering.ts';
import { steered } from './clear.ts';
import { enclose } from './turn.ts';

const countsRuns = ({ scoring }: Rules): boolean => scoring.kind === 'guideline' || scoring.kind === 'product';

function countsLevel({ scoring, levels }: Rules): boolean {
  if (levels.kind === 'fixed') return false;
  return scoring.kind === 'sum'
    ? scoring.terms.some((term) => term.timesLevel)
    : !['lines', 'fall'].includes(scoring.kind);
}

function single(bench: Workbench): void {
  const { rules, offer } = bench;
  const made = steered(bench);
  made.reserveEntrance();
  const isPerfect = made.chance(25);
  if (isPerfect && made.piece) {
    const { shape } = made.piece;
    made.reserveShaft(-shape.bottom);
    made.fill((_, y) => y < shape.masks.length);
  } else buildLanding(made, made.roll(0, 2), made.pick([50, 90]), 1);
  const holes = countHoles(made.game.board);
  if (!lockPiece(made) || made.game.pieces > 1) return;
  const [{ lines, perfect }] = made.locks;
  const cares = countsRuns(rules) || hasTerm(rules.scoring, 'perfect');
  offer(made, perfect ? `perfect ${cares && lines}` : `${lines} lines`, ['stack']);
  const moreHoles = Math.max(-1, Math.min(2, countHoles(made.game.board) - holes));
  offer(made, hasTerm(rules.scoring, 'hole') && `holes ${moreHoles} ${lines > 0}`, ['stack']);
}

/** Rows by gravity, by the player and by a drop may each count differently. */
function descent(bench: Workbench): void {
  const made = steered(bench);
  made.reserveEntrance();
  buildLanding(made, 1, 90, 0);
  const step = made.pickStep();
  made.play(step, made.roll(2, 4));
  bench.offer(made, made.game.pieces === 0 && bench.rules.scoring.kind !== 'lines' && `${step} in the air`, ['stack']);
  const move = made.pick(lockingMoves(made));
  const isMixed = step !== move || lockingMoves(made).length === 1;
  bench.offer(made, isMixed && lockPiece(made, move) && made.game.lines > 0 && `${step} then ${move}`, ['stack']);
}

/** Offers the latest lock under what the earlier ones have set up for it. */
function offerLater({ rules, offer }: Workbench, made: Sketch, levelBefore: number): void {
  const { locks, game } = made;
  const last = locks[locks.length - 1];
  const clears = locks.filter(({ lines }) => lines > 0);
  if (locks.length < 2 || (last.lines === 0 && last.points === 0)) return;
  const rises = Math.min(2, levelBefore - startLevels(rules.levels).min);
  const wasBroken = clears.length > 1 && locks[locks.length - 2].lines === 0;
  const topics = [
    locks.length === 2 && `second lock ${clears.length}`,
    countsLevel(rules) && `level ${rises} ${game.level > levelBefore} ${last.lines > 0}`,
    countsRuns(rules) && last.lines > 0 && `combo ${Math.min(3, last.combo)} ${last.lines > 1} ${wasBroken}`,
    scoresSpins(rules.scoring) && last.lines >= 4 && `back-to-back ${last.backToBack} ${wasBroken} ${last.perfect}`,
  ];
  for (const topic of topics) offer(made, topic, ['stack']);
}

function inWell(bench: Workbench): void {
  const made = bench.sketch(Array(11).fill(steered(bench).piece?.piece ?? bench.pieces[0]), 11);
  let { level } = made.game;
  fillWell(made, () => {
    offerLater(bench, made, level);
    level = made.game.level;
  });
}

/** Levels that a well is too short to reach. */
function inLongGame(bench: Workbench): void {
  const made = bench.sketch([], 90);
  addRubble(made, 1);
  for (let { level } = made.game; made.hasRoom && playWell(made); level = made.game.level)
    offerLater(bench, made, level);
}

function spin({ sketch, offer, rules, pieces }: Workbench): void {
  const made = sketch(pieces.includes('T') && (!rules.allSpin || sketch().chance(70)) ? ['T'] : []);
  turn(made, made.roll(0, 3));
  toAnyColumn(made);
  sinkTo(made, made.roll(0, 3), 'fall');
  if (made.chance(50)) made.play(made.pick(['left', 'right'] as const));
  const way = made.pick(rules.turns);
  enclose(made, way, made.pick([70, 100]));
  made.play(way);
  const isTurned = made.piece?.lastMove;
  const isResting = !made.canMove(0, -1);
  if (!lockPiece(made, lockingMoves(made).at(-1))) return;
  const [{ spin: kind, lines, piece }] = made.locks;
  const topic = kind === 'none' ? `no spin ${isTurned !== 'other'} ${isResting}` : `${kind} ${lines} ${piece === 'T'}`;
  for (const each of [topic, isTurned === 'deep-kick' && kind !== 'none' && 'deep kick']) offer(made, each, ['stack']);
}

export const score: Group = {
  name: 'score',
  aspects: ['score'],
  recipes(rules) {
    const recipes: Recipe[] = [
      [400, single],
      [60, descent],
      [countsRuns(rules) ? 400 : 60, inWell],
    ];
    if (countsLevel(rules)) recipes.push([2, inLongGame]);
    if (scoresSpins(rules.scoring) && rules.turns.length > 0) recipes.push([1200, spin]);
    return recipes;
  },
};
