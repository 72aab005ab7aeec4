import { ACTIONS } from '../engine/action.ts';
import { hardDrop, shift, stepDown, turn } from '../engine/moves.ts';
import { allows, type Rules } from '../engine/rules.ts';
import { hold, spawnNext } from '../engine/spawn.ts';
import { activePiece, type Game } from '../engine/state.ts';
import { nearest } from '../i18n/nearest.ts';
import { scenarioProblem } from '../i18n/problems/scenario.ts';

/** A player's actions, and `fall` for one row of gravity. */
const MOVES = [...ACTIONS, 'fall'] as const;
export type Move = (typeof MOVES)[number];

/** `left*3`. */
export interface MoveRun {
  readonly move: Move;
  readonly times: number;
}

const MOST_REPEATS = 10_000;

/** Reads `cw left*3 drop`, in either case and with any spaces or commas. */
export function parseMoves(text: string): MoveRun[] {
  const words =
    text
      .normalize('NFKC')
      .split('*')
      .map((part) => part.trim())
      .join('*')
      .match(/[^\s,、]+/g) ?? [];
  return words.map(parseRun);
}

function parseRun(word: string): MoveRun {
  const [name, count = '1', ...rest] = word.split('*');
  const move = MOVES.find((known) => known === name.toLowerCase());
  if (!move) throw scenarioProblem.unknownMove(name || word, nearest(name, MOVES), MOVES);
  const times = /^\d+$/.test(count) && rest.length === 0 ? Number(count) : 0;
  if (times < 1 || times > MOST_REPEATS) throw scenarioProblem.badRepeat(word, MOST_REPEATS);
  return { move, times };
}

/** Refuses a move that these rules lack, or cannot make without a clock. */
export function checkMove(rules: Rules, move: Move): void {
  if (move !== 'fall' && !allows(rules, move)) throw scenarioProblem.moveLacking(move, rules.name);
  if (move === 'down' && rules.controls.kind === 'joypad') throw scenarioProblem.downNeedsTime(rules.name);
}

/** Makes one move with no clock. After a lock the next piece enters at once. */
export function playMove(game: Game, move: Move): void {
  const piece = activePiece(game);
  if (!piece) return;
  if (move === 'left' || move === 'right') shift(game, piece, move === 'left' ? -1 : 1);
  else if (move === 'down' || move === 'fall') stepDown(game, piece, move === 'down' ? 'player' : 'gravity');
  else if (move === 'drop') hardDrop(game, piece);
  else if (move === 'hold') hold(game, piece);
  else turn(game, piece, move);
  skipDelays(game);
}

/** A loop, since a piece that locks on touch may do so as it enters. */
export function skipDelays(game: Game): void {
  while (game.phase.kind === 'clearing' || game.phase.kind === 'entering') spawnNext(game);
}
