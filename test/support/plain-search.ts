import { copyBoard, place, removeRows } from '../../src/engine/board.ts';
import { shift, stepDown, turn } from '../../src/engine/moves.ts';
import { cellsAt } from '../../src/engine/piece.ts';
import { scoresSpins } from '../../src/engine/scoring.ts';
import { isGrounded, spawnNext } from '../../src/engine/spawn.ts';
import { judgeSpin } from '../../src/engine/spin.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';

// The oracle for the flood fill: a breadth-first search, one position at a time, over the engine's own moves.

const SPIN_RANK = { none: 0, mini: 1, full: 2 };
const LAST_MOVES = ['other', 'turn', 'deep-kick'];

export function cellsKey(shape, x, y) {
  return cellsAt(shape, x, y)
    .map(([column, row]) => row * 32 + column)
    .sort((a, b) => a - b)
    .reduce((key, cell, index) => (index < 4 ? key * 2048 + cell : `${key} ${cell}`));
}

/** Spelt out, since spreading is many times slower, and the benchmark must not flatter the flood. */
function copyPiece({ piece, rotation, x, y, rotations, shape, lastMove }) {
  // biome-ignore format: a piece's timers play no part here
  return {
    kind: 'falling', piece, rotation, x, y, rotations, shape, lastMove,
    fall: 0, fallTime: 0, rowsFallen: 0, rowsPushed: 0, lockTimer: 0, lockResets: 0, lowestRow: 0, lifts: 0,
  };
}

/** Returns a function from a board and a piece to its resting places, each with its best spin, by `cellsKey`. */
export function plainSearch(rules, { instant = false } = {}) {
  // The search decides when a piece has locked, so the engine's pieces must never lock by themselves.
  const patient = { ...rules, lock: { kind: 'move-reset', frames: 30, resets: 15 } };
  const game = startGame(createSetup(patient, 0));
  const moves = [
    (game, piece) => shift(game, piece, -1),
    (game, piece) => shift(game, piece, 1),
    (game, piece) => stepDown(game, piece, 'gravity'),
    ...rules.turns.map((way) => (game, piece) => turn(game, piece, way)),
  ];

  return (board, letter) => {
    // With `taken` below zero the piece counts as given, and so starts in its first rotation.
    Object.assign(game, { board, queue: [letter], taken: -1 });
    spawnNext(game);
    const canSpin = (letter === 'T' || rules.allSpin) && scoresSpins(rules.scoring);
    const found = new Map();
    const seen = new Set();
    const queue = [];
    const visit = (piece) => {
      if (instant) while (stepDown(game, piece, 'gravity'));
      const position = ((piece.y + 8) * 64 + piece.x + 8) * 4 + piece.rotation;
      const key = position * 3 + (canSpin ? LAST_MOVES.indexOf(piece.lastMove) : 0);
      if (!seen.has(key)) queue.push(piece);
      seen.add(key);
    };
    if (game.phase.kind === 'falling') visit(game.phase);
    for (const piece of queue) {
      if (isGrounded(game, piece)) {
        const { shape, rotation, x, y } = piece;
        const spin = judgeSpin(rules, board, piece);
        const key = cellsKey(shape, x, y);
        if (!(SPIN_RANK[found.get(key)?.spin] >= SPIN_RANK[spin])) found.set(key, { shape, rotation, x, y, spin });
        if (rules.lock.kind === 'touch') continue;
      }
      for (const move of moves) {
        const next = copyPiece(piece);
        if (move(game, next)) visit(next);
      }
    }
    return found;
  };
}

export function plainPerft(search, board, [piece, ...rest]) {
  const found = search(board, piece);
  if (rest.length === 0) return found.size;
  let total = 0;
  for (const { shape, x, y } of found.values()) {
    const next = copyBoard(board);
    removeRows(next, place(next, piece, shape, x, y));
    total += plainPerft(search, next, rest);
  }
  return total;
}
