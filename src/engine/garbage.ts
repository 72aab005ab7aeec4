import { raise } from './board.ts';
import { createRandom, draw } from './random.ts';
import type { Game, Garbage } from './state.ts';

const DELAY_FRAMES = 20;
const MOST_ROWS_A_LOCK = 8;
const MOST_DIG_ROWS_SHOWN = 10;

export function createGarbage(): Garbage {
  return { random: null, incoming: [], outgoing: [], cancelled: 0, entered: 0, onField: 0, dug: 0, lastHole: -1 };
}

export function copyGarbage(garbage: Garbage): Garbage {
  const { random, incoming, outgoing } = garbage;
  return { ...garbage, random: random?.clone() ?? null, incoming: incoming.slice(), outgoing: outgoing.slice() };
}

function drawHole(game: Game, columns: number): number {
  game.garbage.random ??= createRandom(game.terms.seed, 'holes');
  return draw(game.garbage.random, columns);
}

/** Queues an opponent's attack, sent on `frame`. */
export function receiveGarbage(game: Game, rows: number, frame: number): void {
  game.garbage.incoming.push({ rows, hole: drawHole(game, game.board.width), readyFrame: frame + DELAY_FRAMES });
}

/** The rows on their way to a player: those that are due to enter, and those still delayed. */
export function garbageMeter({ garbage, frame }: Game): { ready: number; waiting: number } {
  const meter = { ready: 0, waiting: 0 };
  for (const { rows, readyFrame } of garbage.incoming) meter[readyFrame <= frame ? 'ready' : 'waiting'] += rows;
  return meter;
}

/** Takes up to `most` rows off the oldest batch, and returns how many it took. */
function takeOldest({ incoming }: Garbage, most: number): number {
  const batch = incoming[0];
  if (batch.rows > most) incoming[0] = { ...batch, rows: batch.rows - most };
  else incoming.shift();
  return Math.min(batch.rows, most);
}

/** Spends an attack on the attacker's own incoming rows first, and sends the rest. */
export function sendAttack({ garbage }: Game, attack: number): void {
  let left = attack;
  while (left > 0 && garbage.incoming.length > 0) left -= takeOldest(garbage, left);
  garbage.cancelled += attack - left;
  if (left > 0) garbage.outgoing.push(left);
}

export function countDug({ garbage }: Game, clearedRows: readonly number[]): void {
  if (garbage.onField === 0) return;
  const dug = clearedRows.filter((row) => row < garbage.onField).length;
  garbage.onField -= dug;
  garbage.dug += dug;
}

/** Lets in the garbage that is due: ready attacks, and Dig's next rows. Returns false on a push out. */
export function admitGarbage(game: Game): boolean {
  const { garbage, board } = game;
  const { digRows } = game.terms.goal;
  if (digRows === 0 && garbage.incoming.length === 0) return true;

  const holes: number[] = [];
  while (holes.length < MOST_ROWS_A_LOCK && garbage.incoming[0]?.readyFrame <= game.frame) {
    holes.push(garbage.incoming[0].hole);
    garbage.entered += takeOldest(garbage, 1);
  }
  const wanted = Math.min(MOST_DIG_ROWS_SHOWN, game.rules.field.height >> 1, digRows - garbage.dug);
  for (; garbage.onField < wanted; garbage.onField++) holes.push(nextDigHole(game));

  if (holes.length > 0) game.events?.push({ kind: 'garbage', rows: holes.length });
  return holes.map((hole) => raise(board, hole)).every(Boolean);
}

/** Any column but that of the row above. */
function nextDigHole(game: Game): number {
  const { garbage, board } = game;
  garbage.lastHole =
    garbage.lastHole < 0
      ? drawHole(game, board.width)
      : (garbage.lastHole + 1 + drawHole(game, board.width - 1)) % board.width;
  return garbage.lastHole;
}
