import { raise } from './board.ts';
import { createRandom, draw } from './random.ts';
import type { Rules } from './rules.ts';
import type { Game, Garbage } from './state.ts';

export function createGarbage(): Garbage {
  return { random: null, incoming: [], sent: [], sentAt: 0, cancelled: 0, entered: 0, dug: 0, lastHole: -1 };
}

export function drawHole(game: Game, columns: number): number {
  game.garbage.random ??= createRandom(game.config.seed, 'holes');
  return draw(game.garbage.random, columns);
}

/** The rows on their way to a player: those that are due to enter, and those still delayed. */
export function garbageMeter({ garbage, frame }: Game): { ready: number; waiting: number } {
  const meter = { ready: 0, waiting: 0 };
  for (const { rows, readyFrame } of garbage.incoming) meter[readyFrame <= frame ? 'ready' : 'waiting'] += rows;
  return meter;
}

/** Takes up to `most` rows off the oldest batch, and returns how many it took. */
export function takeOldest({ incoming }: Garbage, most: number): number {
  const batch = incoming[0];
  if (batch.rows > most) incoming[0] = { ...batch, rows: batch.rows - most };
  else incoming.shift();
  return Math.min(batch.rows, most);
}

/** Garbage always lies at the bottom of the stack, so a row's number tells whether it is garbage. */
export function countDug({ garbage }: Game, clearedRows: readonly number[]): void {
  const onBoard = garbage.entered - garbage.dug;
  if (onBoard > 0) garbage.dug += clearedRows.filter((row) => row < onBoard).length;
}

/** Lets in the garbage that is due: ready attacks, and the mode's own rows. Returns false on a push out. */
export function admitGarbage(game: Game): boolean {
  const { garbage, rules, config } = game;
  if (!config.goal.garbageDue && garbage.incoming.length === 0) return true;
  const holes: number[] = [];
  while (holes.length < rules.garbage.cap && garbage.incoming[0]?.readyFrame <= game.frame) {
    const { hole, rows } = garbage.incoming[0];
    holes.push(hole);
    takeOldest(garbage, 1);
    if (rows > 1 && rules.garbage.messiness && drawHole(game, 100) < rules.garbage.messiness) {
      garbage.incoming[0] = { ...garbage.incoming[0], hole: drawOtherHole(game, hole) };
    }
  }
  for (let due = config.goal.garbageDue?.(game) ?? 0; due > 0; due--) holes.push(nextMessyHole(game));
  return raiseRows(game, holes);
}

/** Lifts the stack onto a garbage row for each hole. Returns false on a push out. */
export function raiseRows(game: Game, holes: readonly number[]): boolean {
  game.garbage.entered += holes.length;
  if (holes.length > 0) game.events?.push({ kind: 'garbage', rows: holes.length });
  return holes.map((hole) => raise(game.board, hole)).every(Boolean);
}

/** Any column but that of the row above. */
export function nextMessyHole(game: Game): number {
  const { garbage, board } = game;
  garbage.lastHole = garbage.lastHole < 0 ? drawHole(game, board.width) : drawOtherHole(game, garbage.lastHole);
  return garbage.lastHole;
}

function drawOtherHole(game: Game, hole: number): number {
  const { width } = game.board;
  return (hole + 1 + drawHole(game, width - 1)) % width;
}

/** The most garbage that a mode or a handicap may put under the starting board: half of the room above it. */
export function roomForGarbage({ field, start = [] }: Rules): number {
  return Math.max(0, field.height - start.length) >> 1;
}
