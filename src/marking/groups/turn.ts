import type { Turn } from '../../engine/action.ts';
import { fits, isBlocked } from '../../engine/board.ts';
import { cellsAt, type Piece, piecesOf } from '../../engine/piece.ts';
import { findKick, kickOffsets, rotationAfter } from '../../engine/rotation.ts';
import type { Falling } from '../../engine/state.ts';
import type { Group, Recipe, Workbench } from '../group.ts';
import type { Sketch } from '../sketch.ts';
import { sinkTo, toAnyColumn, toWall, turn as turnTimes } from '../steering.ts';

const SIDES = ['left', 'right'] as const;
const isInPlay = ({ game, piece }: Sketch): boolean => game.pieces === 0 && piece !== null;
const rotationOf = (piece: Falling, way: Turn): number => rotationAfter(piece.rotation, way, piece.rotations.length);

/** A piece in any of its rotations, far enough down to turn freely. */
function inOpen({ sketch }: Workbench, piece?: Piece, turns?: number): Sketch {
  const made = sketch(piece ? [piece] : []);
  const { height } = made.rules.field;
  sinkTo(made, Math.max(height >> 1, height - 5));
  turnTimes(made, turns ?? made.roll(0, (made.piece?.rotations.length ?? 1) - 1));
  return made;
}

/** Every piece from every rotation. The other ways of turning only walk the same table. */
function open(bench: Workbench, piece: Piece, from: number): void {
  for (const [at, way] of bench.rules.turns.entries()) {
    const made = inOpen(bench, piece, from);
    const setup = made.moves.length;
    made.play(way);
    for (const topic of at === 0 ? [`${piece} ${from}`] : [piece, `from ${from}`]) {
      bench.offer(made, isInPlay(made) && `${way} ${topic}`, [at === 0 ? setup - from : setup]);
    }
  }
}

/** Makes the turn, and offers the case under what stood in its way and what came of it. */
function tryTurn({ offer, rules }: Workbench, made: Sketch, way: Turn): void {
  const { piece, game } = made;
  if (!piece || !isInPlay(made)) return;
  const { board } = game;
  const [from, to] = [piece.rotation, rotationOf(piece, way)];
  const cells = cellsAt(piece.rotations[to], piece.x, piece.y);
  const edges = (margin: number): string[] =>
    Object.entries({
      left: cells.some(([x]) => x < margin),
      right: cells.some(([x]) => x >= board.width - margin),
      floor: cells.some(([, y]) => y < margin),
      ceiling: cells.some(([, y]) => y >= board.rows.length - margin),
    }).flatMap(([edge, isPassed]) => (isPassed ? edge : []));
  const blocked = cells.flatMap((cell, index) => (isBlocked(board, ...cell) ? index : []));
  const obstacle = edges(0).join() || (blocked.length === 1 ? `cell ${blocked[0]}` : 'stack');
  const offsets = kickOffsets(rules.kicks, piece.piece, from, to);
  const kick = findKick(board, rules.kicks, piece, piece.rotations, to);
  const fitting = offsets.map(([dx, dy]) => fits(board, piece.rotations[to], piece.x + dx, piece.y + dy));
  const isByTable = rules.kicks.kind.startsWith('srs');
  const refusals = [
    obstacle.includes(',') ? 'in a corner' : obstacle,
    way,
    `with ${offsets.length} tries`,
    ...(offsets.length === 1 && edges(0).length === 1 ? [`${obstacle} by ${blocked.length > 1 ? 'far' : 'one'}`] : []),
    ...(fitting.includes(true) ? [`${piece.piece} ${from}`] : []),
  ];
  const topics =
    kick < 0
      ? refusals.map((topic) => `refused ${topic}`)
      : kick > 0
        ? [
            `kick ${kick} of ${offsets.join(' ')} ${isByTable ? from : piece.piece}`,
            fitting[kick + 1] && `kick ${kick} before the next ${piece.piece === 'I'}`,
          ]
        : [...(from === to ? [] : edges(1)), board.rows.some(Boolean) && from !== to && 'the stack'].map(
            (edge) => edge && `beside ${edge}`,
          );
  const setup = made.moves.length;
  made.play(way);
  for (const topic of topics) offer(made, isInPlay(made) && topic, [setup]);
  if (kick >= 0 || edges(0).length !== 1 || obstacle === 'floor') return;
  // A refused turn must leave no trace in the next one.
  made.play(obstacle === 'ceiling' ? 'fall' : obstacle === 'left' ? 'right' : 'left', 2);
  made.play(way);
  offer(made, isInPlay(made) && `again after ${obstacle === 'ceiling' ? obstacle : 'a wall'}`, [setup]);
}

function atEdge(bench: Workbench): void {
  const made = bench.sketch();
  const edge = made.pick([...SIDES, 'floor', 'ceiling'] as const);
  if (edge === 'ceiling') made.play('fall', made.roll(0, 1));
  else sinkTo(made, bench.rules.field.height - 5);
  turnTimes(made, made.roll(0, 3));
  if (edge === 'floor') sinkTo(made, made.roll(0, 2));
  if (edge === 'left' || edge === 'right') {
    const setup = made.moves.length;
    toWall(made, edge);
    made.play(edge, 2);
    bench.offer(
      made,
      isInPlay(made) && made.piece?.rotation !== 0 && `to the ${edge} wall ${made.piece?.shape[edge]}`,
      [setup, 'no-turn'],
    );
    if (made.chance(30)) made.play(edge === 'left' ? 'right' : 'left');
  }
  tryTurn(bench, made, made.pick(bench.rules.turns));
}

function byOneCell(bench: Workbench): void {
  const made = inOpen(bench);
  if (made.chance(30)) toAnyColumn(made);
  const { piece } = made;
  const way = made.pick(bench.rules.turns);
  if (!piece) return;
  made.fillCell(made.pick(cellsAt(piece.rotations[rotationOf(piece, way)], piece.x, piece.y)));
  tryTurn(bench, made, way);
}

/** Fills in around the piece, and mostly leaves room for one of the places that the turn tries. */
export function enclose(made: Sketch, way: Turn, percent: number): void {
  const { piece, rules } = made;
  if (!piece) return;
  const to = rotationOf(piece, way);
  const offsets = kickOffsets(rules.kicks, piece.piece, piece.rotation, to);
  // With room for two, the order of the tries shows.
  for (const [dx, dy] of [made.pick(offsets), made.pick(offsets)].slice(0, made.pick([0, 1, 1, 2, 2]))) {
    made.reserve(piece.rotations[to], piece.x + dx, piece.y + dy);
    if (rules.lock.kind === 'touch') made.reserve(piece.rotations[to], piece.x + dx, piece.y + dy - 1);
  }
  if (rules.lock.kind === 'touch') made.reserve(piece.shape, piece.x, piece.y - 1);
  made.reserveEntrance();
  made.fill((_, y) => Math.abs(y - piece.y + 1) <= 4 && made.chance(percent));
}

function enclosed(bench: Workbench, piece?: Piece): void {
  const made = inOpen(bench, piece);
  const way = made.pick(bench.rules.turns);
  enclose(made, way, made.pick([35, 90]));
  tryTurn(bench, made, way);
}

export const turn: Group = {
  name: 'turn',
  aspects: ['stack', 'piece'],
  recipes({ shapes, turns, kicks }) {
    if (turns.length === 0) return [];
    const everyRotation = piecesOf(shapes).flatMap((piece) =>
      shapes[piece].map((_, from): Recipe => [3, (bench) => open(bench, piece, from)]),
    );
    const kickTries = kicks.kind === 'none' ? 40 : 1200;
    // The I has kicks of its own.
    const forI: Recipe[] =
      shapes.I && kicks.kind.startsWith('srs') ? [[kickTries, (bench) => enclosed(bench, 'I')]] : [];
    return [...everyRotation, [600, atEdge], [150, byOneCell], [kickTries, enclosed], ...forI];
  },
};
