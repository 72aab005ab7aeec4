import { type Board, stackHeight } from '../engine/board.ts';
import { garbageMeter } from '../engine/garbage.ts';
import type { Game } from '../engine/state.ts';

// What both front ends show on a field, besides its cells.

/** The share of the field's height above which the stack is in danger. */
const DANGER = 0.75;

/** Rows that are on their way count as if they had come. */
export function isInDanger(game: Game): boolean {
  const { ready, waiting } = garbageMeter(game);
  return stackHeight(game.board) + ready + waiting > game.rules.field.height * DANGER;
}

/** A fading cell dims in so many steps, each so many frames long. */
const FADE = { steps: 4, frames: 8 } as const;

/** Through a clear delay, it still has the full rows. */
export function drawnBoard({ phase, board }: Game): Board {
  return phase.kind === 'clearing' ? phase.before : board;
}

/**
 * How much shows of a filled cell of `drawnBoard`, from 0 to 1. Full rows open from the middle outward, and a fading
 * stack comes back when the game ends.
 */
export function opacityAt(game: Game, x: number, y: number): number {
  const { phase, frame, rules } = game;
  const { width, lockFrames } = drawnBoard(game);
  if (phase.kind === 'clearing' && phase.rows.includes(y)) {
    return Number(Math.abs(x + 0.5 - width / 2) > (((frame - phase.from) / (phase.until - phase.from)) * width) / 2);
  }
  const locked = lockFrames?.[y * width + x];
  if (!locked || rules.stack?.kind !== 'fade' || phase.kind === 'over') return 1;
  const framesLeft = Math.max(0, locked - 1 + rules.stack.frames - frame);
  return Math.min(1, Math.ceil(framesLeft / FADE.frames) / FADE.steps);
}

/** A game to draw with its whole stack in view: that of a round's winner, which is not over by itself. */
export function revealed(game: Game): Game {
  return { ...game, board: { ...game.board, lockFrames: undefined } };
}
