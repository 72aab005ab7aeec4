import { textRows } from '../bot/text-protocol.ts';
import type { Rules } from '../engine/rules.ts';
import { parseMoves } from '../scenario/moves.ts';
import { type Case, isPlayable, playCase } from './case.ts';

/** Makes a failing case as short and as empty as it can while `fails` still holds. `fails` must limit its own work. */
export async function shrink(rules: Rules, failing: Case, fails: (test: Case) => Promise<boolean>): Promise<Case> {
  let best = failing;
  async function tryCase(change: Partial<Case>): Promise<boolean> {
    const test = { ...best, ...change };
    if (!isPlayable(rules, test) || !(await fails(test))) return false;
    best = test;
    return true;
  }
  const empty = '.'.repeat(failing.rows[0].length);
  const emptyBoard = (): Promise<boolean> => tryCase({ rows: best.rows.map(() => empty) });

  // The first move that goes wrong, if what is wrong stays wrong.
  for (let passes = -1; best.moves.length - passes > 1; ) {
    const length = (passes + best.moves.length) >> 1;
    if (!(await tryCase({ moves: best.moves.slice(0, length) }))) passes = length;
  }
  // Start at one of the last pieces, on the board that the earlier ones left.
  for (const start of laterStarts(rules, best)) if (await tryCase(start)) break;
  await emptyBoard();
  const dropped = best.moves.join(' ').replace(/\b(down|fall)( \1){4,}/g, 'drop');
  if (dropped.includes('drop')) await tryCase({ moves: parseMoves(dropped).map(({ move }) => move) });
  for (let size = Math.ceil(best.moves.length / 2); size > 0; size >>= 1) {
    for (let at = best.moves.length - size; at >= 0; at -= size) {
      await tryCase({ moves: best.moves.toSpliced(at, size) });
    }
  }
  await tryCase({ queue: best.queue.slice(0, playCase(rules, best).taken) });
  await emptyBoard();
  for (const size of [8, 1]) {
    for (let top = 0; top < best.rows.length; top += size) {
      await tryCase({ rows: best.rows.map((row, at) => (at >= top && at < top + size ? empty : row)) });
    }
  }
  // A row that is nearly full is there to be cleared, and trying each of its cells would use up the runs.
  for (const [at, row] of best.rows.entries()) {
    const filled = [...row.matchAll(/#/g)].map(({ index }) => index);
    for (const x of filled.length > 1 && filled.length < row.length - 4 ? filled : []) {
      await tryCase({ rows: best.rows.with(at, [...best.rows[at]].with(x, '.').join('')) });
    }
  }
  return best;
}

/** The case from the entry of its last, second last and third last pieces. */
function laterStarts(rules: Rules, test: Case): Case[] {
  const gameAfter = (length: number) => playCase(rules, { ...test, moves: test.moves.slice(0, length) });
  const starts: Case[] = [];
  let game = gameAfter(Math.max(0, test.moves.length - 1));
  for (let length = test.moves.length - 1; game.pieces > 0 && length > 0 && starts.length < 3; length--) {
    const before = gameAfter(length - 1);
    if (before.pieces < game.pieces) {
      starts.push({
        rows: textRows(game.board),
        queue: test.queue.slice(game.taken - 1),
        moves: test.moves.slice(length),
      });
    }
    game = before;
  }
  return starts;
}
