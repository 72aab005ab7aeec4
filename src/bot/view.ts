import { frameEnd, LONG_FRAME_MS } from '../engine/clock.ts';
import { garbageMeter } from '../engine/garbage.ts';
import { frameGain, rowCost, rowMs } from '../engine/gravity.ts';
import { levelAfterLock } from '../engine/levels.ts';
import { type Location, type Piece, piecesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { activePiece, type Game, previews } from '../engine/state.ts';

/** What a player can see of a game, and all that the computer is told. Plain data, so it can go to a worker. */
export interface View {
  readonly rules: Rules;
  /** One mask a row, as in `Board`. */
  readonly rows: readonly number[];
  readonly piece: Readonly<Location>;
  /** The previews. */
  readonly queue: readonly Piece[];
  readonly hold: Piece | null;
  readonly canHold: boolean;
  /** The pieces of which one follows the previews: what is left in the bag, or else all that are dealt. */
  readonly bag: readonly Piece[];
  readonly combo: number;
  /** Whether the next quad or spin would be back-to-back. */
  readonly backToBackReady: boolean;
  /** The back-to-backs in a row, given where the rules let them charge. */
  readonly backToBackRun?: number;
  /** Garbage rows on their way. */
  readonly incoming: number;
  /** Whether an opponent may send garbage at any time. */
  readonly battle: boolean;
  /** Whether pieces land before they can be moved. */
  readonly instant: boolean;
  /** Where a piece locks as it lands and falls fast: the rows from one tap to the next, now and a few lines on. */
  readonly rowsPerTap?: { readonly now: number; readonly soon: number };
  /** Asks for a low, clean stack even where the rules reward attack: in a race, or from a gentle opponent. */
  readonly calm?: boolean;
}

/** Gravity of this many rows a frame leaves no time to move a piece in the air. */
const INSTANT_ROWS = 1;

/** The arcade stick repeats every frame, but only after a long charge. This is a quick player's tapping. */
const JOYSTICK_TAP_FRAMES = 4;
/** Ten taps a second, which a practised player keeps up. */
export const HUMAN_TAP_MS = 100;
/** A stack must come down before gravity quickens, so the computer looks this many lines ahead. */
const LINES_AHEAD = 6;

/** For a player who needs at least `keyMs` from one key to the next. `null` while no piece is in play. */
export function viewOf(game: Game, keyMs = 0): View | null {
  const falling = activePiece(game);
  if (!falling) return null;
  const { rules } = game;
  const { piece, rotation, x, y } = falling;
  const { ready, waiting } = garbageMeter(game);
  const rowsPerTap = rowsPerTapOf(game, Math.max(keyMs, repeatMs(game)));
  return {
    rules,
    rows: game.board.rows.slice(),
    piece: { piece, rotation, x, y },
    queue: previews(game),
    hold: game.hold,
    canHold: rules.hold && !game.holdUsed,
    bag: bagAfterPreviews(game),
    combo: game.combo,
    backToBackReady: game.backToBackReady,
    ...(rules.attack.chargeFrom && { backToBackRun: game.backToBackRun }),
    incoming: ready + waiting,
    battle: game.config.goal.onAttack !== undefined,
    instant: isInstant(game),
    ...(rowsPerTap && { rowsPerTap }),
  };
}

export function isInstant({ rules: { gravity, lock }, level, config }: Game): boolean {
  return (
    config.gravity &&
    'frames' in lock &&
    frameGain(gravity, level, LONG_FRAME_MS) >= INSTANT_ROWS * rowCost(gravity, level)
  );
}

/** The computer never taps faster than a held key would repeat. */
export function repeatMs({ rules: { controls }, config }: Game): number {
  if (controls.kind === 'timed') return Math.max(config.handling.arr, frameEnd(0));
  return frameEnd((controls.kind === 'joypad' ? controls.repeat : JOYSTICK_TAP_FRAMES) - 1);
}

function rowsPerTapOf(game: Game, tapMs: number): View['rowsPerTap'] {
  const { rules, config, level, lines } = game;
  if (!config.gravity || 'frames' in rules.lock) return undefined;
  const [now, later] = [level, levelAfterLock({ ...game, lines: lines + LINES_AHEAD }, LINES_AHEAD)].map((at) => {
    const rows = tapMs / rowMs(rules.gravity, at);
    // With two taps a row or more, gravity is hardly ever in the way.
    return rows > 0.5 ? Math.ceil(rows) : 0;
  });
  const soon = Math.max(now, later);
  return soon > 0 ? { now, soon } : undefined;
}

/** What a player who counts would know. It is sorted, since the order of the pieces dealt ahead is a secret. */
function bagAfterPreviews({ rules, deck, queue, dealer, taken, config }: Game): readonly Piece[] {
  const isGiven = taken + rules.previews < (config.position?.queue.length ?? 0);
  const unseen = rules.randomizer.kind !== 'bag' || isGiven ? [] : [...queue.slice(rules.previews), ...dealer.memory];
  return piecesOf(rules.shapes).filter((piece) => (unseen.length > 0 ? unseen : deck).includes(piece));
}
