import { fits } from '../engine/board.ts';
import { frameEnd } from '../engine/clock.ts';
import { copyGame } from '../engine/copy.ts';
import { advance, createKeys, press, release } from '../engine/game.ts';
import { activePiece, type Game, type LockEvent } from '../engine/state.ts';
import type { Keystroke } from '../movegen/keys.ts';

/** A person's timing, in milliseconds. */
interface Hand {
  /** How long a tap lasts. */
  readonly tap: number;
  /** From seeing a piece stop to letting go, and from letting go to the next press. */
  readonly pause: number;
}

const HANDS: readonly Hand[] = [
  { tap: 40, pause: 60 },
  { tap: 120, pause: 220 },
];
/** Nobody holds a key for longer to see whether the piece will stop. */
const PATIENCE_MS = 10_000;

/** The lock that these keys lead to in the engine, once for a quick hand and, unless in a hurry, for a slow one. */
export function locksByHand(game: Game, keys: readonly Keystroke[], isHurried = false): (LockEvent | undefined)[] {
  return (isHurried ? HANDS.slice(0, 1) : HANDS).map((hand) => lockBy(hand, game, keys));
}

function lockBy({ tap, pause }: Hand, start: Game, keys: readonly Keystroke[]): LockEvent | undefined {
  const game = { ...copyGame(start, []), keys: { ...createKeys(), hover: start.keys.hover } };
  const isInPlay = (): boolean => game.pieces === start.pieces && activePiece(game) !== null;
  const canMove = ({ action }: Keystroke): boolean => {
    const piece = activePiece(game);
    const dx = Number(action === 'right') - Number(action === 'left');
    return piece !== null && fits(game.board, piece.shape, piece.x + dx, piece.y - Number(dx === 0));
  };
  for (const key of keys) {
    // With keys still to press, the piece has locked too soon.
    if (!isInPlay()) return undefined;
    press(game, key.action, game.time);
    const until = game.time + PATIENCE_MS;
    const locks = key === keys.at(-1);
    while (key.held && isInPlay() && (locks || canMove(key)) && game.time < until) advance(game, frameEnd(game.frame));
    // Whoever has chosen a short delay before keys repeat taps faster than that.
    release(
      game,
      key.action,
      game.time + (key.held ? pause : Math.min(tap, Math.max(0, game.config.handling.das - 1))),
    );
    advance(game, game.time + pause);
  }
  return game.events?.find((event) => event.kind === 'lock');
}
