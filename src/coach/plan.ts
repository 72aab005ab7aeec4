import type { Move } from '../bot/think.ts';
import { HUMAN_TAP_MS, viewOf } from '../bot/view.ts';
import { copyGame } from '../engine/copy.ts';
import type { Piece } from '../engine/piece.ts';
import { deal } from '../engine/randomizer.ts';
import { activePiece, type Game } from '../engine/state.ts';
import { type Keystroke, keysTo } from '../movegen/keys.ts';
import { type Placement, sameCells } from '../movegen/placements.ts';
import { holdFor, playPlacement } from '../scenario/placement.ts';
import type { Device } from './device.ts';
import { bestKeys } from './finesse.ts';
import { locksByHand } from './hand.ts';

/** Where a piece should go, and the keys that take it there, hold included. */
export interface PlanStep {
  readonly placement: Placement;
  /** Empty if it takes a timing that cannot be told in words. */
  readonly keys: readonly Keystroke[];
}

const HOLD: Keystroke = { action: 'hold', held: false };

/** Whether a piece was played as planned, by whichever keys. */
export function isAsPlanned({ rules }: Game, planned: Placement, played: Placement): boolean {
  const isSpun = planned.spin === 'none' || planned.spin === played.spin;
  return planned.piece === played.piece && sameCells(rules, planned, played) && isSpun;
}

/** Whether gravity is so fast that only a quick hand keeps up, and the search has allowed for that. */
function isHurried(game: Game): boolean {
  const view = viewOf(game, HUMAN_TAP_MS);
  return view !== null && (view.instant || (view.rowsPerTap?.now ?? 0) > 0);
}

/** The shortest keys that have been tried in the engine, at a person's pace, and found to work. */
function triedKeys(game: Game, placement: Placement, device: Device): Keystroke[] | null {
  const piece = activePiece(game);
  if (!piece) return null;
  // Where Down locks a piece as it lands, a held Down is no way to begin a tuck, but counted taps may be.
  for (const sinks of [true, false]) {
    const keys = bestKeys(game.rules, game.board, piece, placement, { ...device, sinks });
    const locks = keys ? locksByHand(game, keys, isHurried(game)) : [];
    if (keys && locks.every((lock) => lock && isAsPlanned(game, placement, lock))) return keys;
  }
  return null;
}

/** The steps for placements that follow one another from where the game stands. `null` if one is out of reach. */
export function planFor(start: Game, placements: readonly Placement[], device: Device): PlanStep[] | null {
  const game = copyGame(start);
  const plan: PlanStep[] = [];
  for (const placement of placements) {
    const isHeld = holdFor(game, placement.piece);
    const piece = activePiece(game);
    if (piece?.piece !== placement.piece || !keysTo(game.rules, game.board, piece, placement)) return null;
    const keys = triedKeys(game, placement, device);
    plan.push({ placement, keys: keys ? [...(isHeld ? [HOLD] : []), ...keys] : [] });
    playPlacement(game, placement);
  }
  return plan;
}

/** The best of the computer's moves that the player can make, as a plan of one step. Failing that, the best. */
export function hintAmong(game: Game, moves: readonly Move[], device: Device): PlanStep[] | null {
  let best: PlanStep[] | null = null;
  for (const { placement } of moves) {
    const plan = planFor(game, [placement], device);
    // In a hurry, the few moves whose keys can be spelt out would only pile up the middle.
    if (plan && (plan[0].keys.length > 0 || isHurried(game))) return plan;
    best ??= plan;
  }
  return best;
}

/** Whether this piece is in play, or a hold would bring it. */
export function isAtHand(game: Game, piece: Piece): boolean {
  const spare = game.rules.hold && !game.holdUsed ? (game.hold ?? game.queue[0]) : null;
  return piece === activePiece(game)?.piece || piece === spare;
}

/** What is left of a step once the player may have held. `null` if its piece has been put away. */
export function stepAfterHold(game: Game, { placement, keys }: PlanStep): PlanStep | null {
  if (!isAtHand(game, placement.piece)) return null;
  return { placement, keys: game.holdUsed ? keys.filter(({ action }) => action !== 'hold') : keys };
}

/** The held piece, the one in play, and those to come beyond the previews too: `count` in all. */
export function piecesAhead(start: Game, count: number): Piece[] {
  const game = copyGame(start);
  const pieces = [game.rules.hold ? game.hold : null, activePiece(game)?.piece, ...game.queue].flatMap(
    (piece) => piece ?? [],
  );
  while (pieces.length < count) pieces.push(deal(game.rules.randomizer, game.deck, game.dealer));
  return pieces.slice(0, count);
}
