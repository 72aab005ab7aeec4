import type { Clear } from './clear.ts';
import { frameAt } from './clock.ts';
import { drawHole, takeOldest } from './garbage.ts';
import { type AttackTable, cancels, valueForLines } from './rules.ts';
import type { Game } from './state.ts';

/** Garbage rows on their way from one board to another. */
export interface Attack {
  /** The seat that sent them. */
  readonly from: number;
  readonly rows: number;
  /** How many of the target's own attacks the referee had seen when it passed this one on. */
  readonly seen: number;
}

/** The most that one clear sends. Times the largest handicap, it still fits a log's three digits. */
export const MOST_ATTACK = 240;

/** The garbage rows that a clear is worth. `run` is how many back-to-backs in a row came before it. */
export function attackOf(table: AttackTable, { lines, spin, combo, backToBack, perfect }: Clear, run = 0): number {
  if (lines === 0) return 0;
  const byLines = spin === 'none' ? table.lines : spin === 'mini' ? table.mini : table.spin;
  const own = valueForLines(byLines, lines) + (backToBack ? table.backToBack : 0);
  const comboRows = table.combo[Math.min(combo, table.combo.length - 1)];
  const multiplied = own + Math.floor((own * combo * (table.comboPercent ?? 0)) / 100);
  return multiplied + comboRows + (backToBack ? 0 : chargeOf(table, run)) + (perfect ? table.perfect : 0);
}

/** The rows that a run of so many back-to-backs releases when it ends. */
export function chargeOf({ chargeFrom }: AttackTable, run: number): number {
  return chargeFrom && run >= chargeFrom ? run : 0;
}

/** Spends an attack on the attacker's own incoming rows first, and sends the rest. */
export function sendAttack({ garbage, rules, time, events }: Game, rows: number): void {
  let left = rows;
  while (cancels(rules) && left > 0 && garbage.incoming.length > 0) left -= takeOldest(garbage, left);
  garbage.cancelled += rows - left;
  if (left < rows) events?.push({ kind: 'cancel', rows: rows - left });
  if (left === 0) return;
  garbage.sent.push(left);
  garbage.sentAt = time;
}

/**
 * Queues an opponent's attack. Attacks that this board sent while it was on its way cancel it first, as they would
 * have with no delay. The referee does the same sum at its end, so it passes on only what is left of those.
 */
export function takeAttack(game: Game, { from, rows, seen }: Attack): void {
  const { garbage, rules } = game;
  const left = cancels(rules) ? cancelRows(rows, garbage.sent, seen) : rows;
  garbage.cancelled += rows - left;
  game.events?.push({ kind: 'incoming', from, rows: left });
  if (left < rows) game.events?.push({ kind: 'cancel', rows: rows - left });
  putOnMeter(game, left);
}

/** Puts the rules' share of a board's own attack on its meter, rounded up. */
export function backfire(game: Game, rows: number): void {
  putOnMeter(game, Math.ceil((rows * (game.rules.garbage.backfire ?? 0)) / 100));
}

function putOnMeter(game: Game, rows: number): void {
  if (rows === 0) return;
  const readyFrame = frameAt(game.time - 1) + game.rules.garbage.delayFrames;
  game.garbage.incoming.push({ rows, hole: drawHole(game, game.board.width), readyFrame });
}

/** Takes `rows` off the attacks from index `first` on, oldest first, and returns the rows left over. */
export function cancelRows(rows: number, attacks: number[], first: number): number {
  let left = rows;
  for (let index = first; index < attacks.length && left > 0; index++) {
    const cancelled = Math.min(left, attacks[index]);
    attacks[index] -= cancelled;
    left -= cancelled;
  }
  return left;
}
