import type { Input } from './action.ts';
import { type Attack, takeAttack } from './attack.ts';
import { advance, applyInput } from './game.ts';
import { endGame, type Game, isOver } from './state.ts';

/** The moment at which a board took in an attack. */
export interface AttackEntry extends Attack {
  readonly time: number;
}

/** The moment at which a board was ended from outside: its player gave up or was given up on, or it was stopped. */
interface EndEntry {
  readonly time: number;
  readonly ending: 'forfeit' | 'time-up';
}

export type LogEntry = Input | AttackEntry | EndEntry;

/** All that has happened to one board, on its own clock. With its setup, this fixes the board exactly. */
export interface Log {
  readonly entries: readonly LogEntry[];
  /** How far the clock has run. */
  readonly time: number;
}

export function isInput(entry: LogEntry): entry is Input {
  return 'action' in entry;
}

export function isAttack(entry: LogEntry): entry is AttackEntry {
  return 'rows' in entry;
}

/** Advances to the entry's time and applies it. A game that is over stays as it is. */
export function applyEntry(game: Game, entry: LogEntry): void {
  advance(game, entry.time);
  if (isOver(game)) return;
  if (isInput(entry)) applyInput(game, entry);
  else if (isAttack(entry)) takeAttack(game, entry);
  else endGame(game, entry.ending);
}
