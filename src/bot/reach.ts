import { actionsIn } from '../engine/action.ts';
import { landingY, stackHeight } from '../engine/board.ts';
import { frameEnd, LONG_FRAME_MS } from '../engine/clock.ts';
import { copyGame } from '../engine/copy.ts';
import { advance, applyInput } from '../engine/game.ts';
import { rowCost, rowMs } from '../engine/gravity.ts';
import { downLocks } from '../engine/moves.ts';
import type { Location } from '../engine/piece.ts';
import type { Falling, Game } from '../engine/state.ts';
import { reachInMidAir } from '../movegen/mid-air.ts';
import { placementsOf, spawnLocation } from '../movegen/placements.ts';
import { SPINS } from '../movegen/spot.ts';
import { chordsOf, type Pace, playDirectly } from './driver.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Move } from './think.ts';

// The moves that keys can really make in a running game, and the keys for each. The flood fill knows only the
// geometry, so where gravity or the controls could rule a move out, it is tried in the engine.

/** Slow enough to follow in a replay. Where gravity leaves no time for it, keys go as fast as the rules take them. */
const WATCHABLE: Pace = { waitMs: 120, keyMs: 40 };
/** The presses that a move may take besides its shifts. */
const SPARE_PRESSES = 4;

/** Every move that can be played now. Plain drops of the piece in play come first. */
export function reachableMoves(game: Game): Move[] {
  const start = atRest(game, fastestKeyMs(game));
  const moves = movesFrom(start, false);
  // With nothing in hold and no preview, listing the moves after a hold would give the next piece away.
  const seesHold = game.hold !== null || game.rules.previews > 0;
  if (!game.rules.hold || game.holdUsed || !seesHold) return moves;
  return moves.concat(movesFrom(start.fork().tap('hold'), true));
}

/** One of `reachableMoves`, played from the game's own time to the lock. */
export function rehearseMove(game: Game, move: Move): Rehearsal | null {
  const easy = atRest(game, WATCHABLE.keyMs);
  advance(easy.game, easy.game.time + WATCHABLE.waitMs);
  const watchable = easy.piece && playDirectly(easy, move);
  if (watchable) return watchable;
  const start = atRest(game, fastestKeyMs(game));
  const hurried = playDirectly(start.fork(), move);
  if (hurried) return hurried;
  if (move.hold) start.tap('hold');
  return locksFrom(start).get(cellsKey(game, move.placement)) ?? null;
}

/** Equal for two locations that fill the same cells, whatever their rotations. */
export function cellsKey({ shapes }: Game, { piece, rotation, x, y }: Location): string {
  const { left, bottom, masks } = shapes[piece][rotation];
  return `${x + left} ${y + bottom} ${masks}`;
}

/** Rows above the stack in which a piece can turn: four, or more for one that reaches further below its origin. */
function turningRoom({ rotations }: Falling): number {
  return rotations.reduce((room, { bottom }) => Math.max(room, 1 - bottom), 4);
}

function fastestKeyMs({ rules }: Game): number {
  return rules.controls.kind === 'timed' ? 0 : LONG_FRAME_MS;
}

/** A rehearsal in which every key has been let go, and every press has had its effect. */
function atRest(game: Game, keyMs: number): Rehearsal {
  const { time, keys } = game;
  if (keys.held === 0 && keys.pending === 0) return new Rehearsal(game, keyMs);
  const releases = actionsIn(keys.held).map((action) => ({ time, action, down: false }));
  const rested = copyGame(game, []);
  for (const release of releases) applyInput(rested, release);
  if (keys.pending) advance(rested, frameEnd(game.frame));
  return new Rehearsal(rested, keyMs, releases, rested.events ?? []);
}

function movesFrom(start: Rehearsal, hold: boolean): Move[] {
  const { game, piece } = start;
  if (!piece) return [];
  const { board, rules } = game;
  const drops: Move[] = [];
  const tucks: Move[] = [];
  const height = stackHeight(board);
  for (const placement of placementsOf(rules, board, isAtSpawn(game, piece) ? piece.piece : piece)) {
    const shape = piece.rotations[placement.rotation];
    const above = Math.min(height - shape.bottom, board.rows.length - 1 - shape.top);
    const isDrop = placement.spin === 'none' && landingY(board, shape, placement.x, above) === placement.y;
    (isDrop ? drops : tucks).push({ hold, placement });
  }
  if (movesFreely(game, piece)) return drops.concat(tucks);
  if (hasRoomAbove(game, piece)) return drops.concat(tryOut(start, piece, tucks));
  return tryOut(start, piece, drops.concat(tucks));
}

/** Those of the moves that the piece can make, each with the spin that it really earns. */
function tryOut(start: Rehearsal, piece: Falling, moves: readonly Move[]): Move[] {
  const { game } = start;
  if (moves.length > 0 && !game.config.gravity && game.rules.controls.kind === 'joystick') {
    const isReached = reachInMidAir(game.rules, game.board, piece);
    return moves.filter(({ placement }) => isReached(placement));
  }
  let locks: Map<string, Rehearsal> | undefined;
  return moves.flatMap(({ hold, placement }) => {
    if (!locks && playDirectly(start.fork(), { hold: false, placement })) return { hold, placement };
    locks ??= locksFrom(start);
    const lock = locks.get(cellsKey(game, placement))?.lock;
    return lock ? { hold, placement: { ...placement, spin: lock.spin } } : [];
  });
}

/** From there the flood fill can skip the empty rows. */
function isAtSpawn({ rules, board }: Game, { piece, rotation, x, y }: Falling): boolean {
  const spawn = spawnLocation(rules, board, piece);
  return spawn?.rotation === rotation && spawn.x === x && spawn.y === y;
}

/** Whether the piece can stop on every row, the last too, for as long as any steering takes. */
function movesFreely(game: Game, piece: Falling): boolean {
  const { rules, config, level } = game;
  const { controls, gravity, field } = rules;
  if (controls.kind === 'timed') {
    if (controls.down.kind === 'repeat') return true;
    if (config.gravity) return rowMs(gravity, level) > LONG_FRAME_MS;
    return controls.down.kind !== 'factor' || config.handling.softDrop !== 'infinite';
  }
  if (!config.gravity) return controls.kind === 'joypad' || !downLocks(game);
  const msOnThisRow = rowMs(gravity, level) * (1 - piece.fall / rowCost(gravity, level));
  return msOnThisRow > (field.width + SPARE_PRESSES) * LONG_FRAME_MS;
}

/** Whether the piece can reach any column in any rotation before it comes near the stack. */
function hasRoomAbove({ rules, config, level, board }: Game, piece: Falling): boolean {
  const room = turningRoom(piece);
  const isSteeredAtOnce = rules.controls.kind === 'timed' && rules.field.hidden >= room;
  const steeringMs = isSteeredAtOnce ? 0 : (rules.field.width / 2 + SPARE_PRESSES) * LONG_FRAME_MS;
  const fall = config.gravity ? Math.ceil(steeringMs / rowMs(rules.gravity, level)) : 0;
  return piece.y - fall >= stackHeight(board) + room;
}

/** Steers the piece everywhere that it can go. Gives a way to each lock, with its best spin, by `cellsKey`. */
function locksFrom(start: Rehearsal): Map<string, Rehearsal> {
  const { rules, config, board, frame } = start.game;
  const chords = chordsOf(start.game).filter((chord) => chord.length === 1 || rules.controls.kind !== 'timed');
  const sky = stackHeight(board) + (start.piece ? turningRoom(start.piece) : 0);
  const seen = new Set<string>();
  const locks = new Map<string, Rehearsal>();
  function keep(done: Rehearsal): void {
    const { game, lock } = done;
    const known = lock && locks.get(cellsKey(game, lock))?.lock;
    if (lock && (!known || SPINS.indexOf(lock.spin) > SPINS.indexOf(known.spin))) locks.set(cellsKey(game, lock), done);
  }

  // Against gravity, the first to come to a place has the most time left there.
  const byFrame: Rehearsal[][] = [[start]];
  function follow(next: Rehearsal): void {
    byFrame[next.game.frame - frame] ??= [];
    byFrame[next.game.frame - frame].push(next);
  }
  for (const arrivals of byFrame) {
    for (const rehearsal of arrivals ?? []) {
      const { game, piece } = rehearsal;
      if (!piece) {
        keep(rehearsal);
        continue;
      }
      const lastMove = piece.piece === 'T' ? piece.lastMove : 'other';
      const place = `${piece.rotation} ${piece.x} ${piece.y} ${lastMove}`;
      if (seen.has(place)) continue;
      seen.add(place);
      for (const chord of chords) follow(rehearsal.fork().tap(...chord));
      follow(rehearsal.fork().sink(Math.max(1, piece.y - sky), true));
      if (config.gravity && piece.y <= sky) follow(rehearsal.fork().sink(1, false));
      const landing = { ...piece, y: landingY(board, piece.shape, piece.x, piece.y) };
      const maySpin = landing.y === piece.y && lastMove !== 'other';
      if (maySpin || !locks.has(cellsKey(game, landing))) keep(rehearsal.fork().finish());
    }
  }
  return locks;
}
