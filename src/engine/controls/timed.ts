import { type Action, BIT, TURNS, type Turn } from '../action.ts';
import { NEVER } from '../clock.ts';
import { dueRows, dueRowsEvery, restartFall, rowCost, rowMs } from '../gravity.ts';
import { hardDrop, runLockDelay, shift, stepDown, turn } from '../moves.ts';
import type { DownKey, TimedControls } from '../rules.ts';
import { endClearDelay, hold, isEntryDue, spawnNext } from '../spawn.ts';
import { activePiece, type Falling, type Game } from '../state.ts';

// Controls that act at each input's own millisecond: the five classics' and modern's.

/** With no gravity to speed up, Down goes row by row. */
const ROW_BY_ROW: DownKey = { kind: 'repeat', delayMs: 170, everyMs: 50 };

function downKey({ config }: Game, { down }: TimedControls): DownKey {
  const isInstant = down.kind === 'factor' && config.handling.softDrop === 'infinite';
  return config.gravity || isInstant || down.kind === 'repeat' ? down : ROW_BY_ROW;
}

export function press(game: Game, controls: TimedControls, action: Action): void {
  const piece = activePiece(game);
  if (action === 'left' || action === 'right') pressDirection(game, action === 'left' ? -1 : 1);
  else if (action === 'down') pressDown(game, downKey(game, controls));
  else if (!piece) game.keys.pending |= controls.initialMoves ? BIT[action] : 0;
  else if (action !== 'drop') holdOrTurn(game, piece, action);
  else if (game.time >= game.keys.guardUntil) hardDrop(game, piece);
  settle(game, controls, piece);
}

export function release(game: Game, controls: TimedControls, action: Action): void {
  const { keys } = game;
  if (action === 'down') releaseDown(game, downKey(game, controls));
  if (action !== (keys.direction < 0 ? 'left' : 'right')) return;
  keys.direction = 0;
  keys.shiftAt = NEVER;
  keys.sliding = false;
  // The other direction, if it is still held, counts as newly pressed.
  if (keys.held & (BIT.left | BIT.right)) press(game, controls, action === 'left' ? 'right' : 'left');
}

/** The same as a press and a release, while no other key is down. */
export function tap(game: Game, controls: TimedControls, piece: Falling, action: Exclude<Action, 'down'>): void {
  if (action === 'left' || action === 'right') {
    game.keys.directionSince = game.time;
    shift(game, piece, action === 'left' ? -1 : 1);
  } else if (action !== 'drop') holdOrTurn(game, piece, action);
  else if (game.time >= game.keys.guardUntil) hardDrop(game, piece);
  if (game.phase !== piece) settle(game, controls, piece);
}

/** Repeats the key that is due at the game's time. Nothing but key repeats will happen before `quietUntil`. */
export function repeat(game: Game, controls: TimedControls, quietUntil: number): void {
  const { keys } = game;
  const piece = activePiece(game);
  const down = downKey(game, controls);
  // A repeat that is blocked stays blocked until something else happens, so those between cost nothing.
  if (keys.shiftAt === game.time) {
    const { arr } = game.config.handling;
    keys.sliding = arr === 0;
    if (keys.sliding) keys.shiftAt = NEVER;
    else if (piece && shift(game, piece, keys.direction)) keys.shiftAt += arr;
    else keys.shiftAt = firstBeatFrom(keys.shiftAt + arr, arr, Math.min(quietUntil, keys.stepAt));
  } else if (down.kind === 'repeat') {
    if (piece && stepDown(game, piece, 'player')) keys.stepAt += down.everyMs;
    else keys.stepAt = firstBeatFrom(keys.stepAt + down.everyMs, down.everyMs, Math.min(quietUntil, keys.shiftAt));
  }
  settle(game, controls, piece);
}

/** Passes over the repeats before `time`, which must all be blocked. */
export function skipRepeats(game: Game, controls: TimedControls, time: number): void {
  const { keys } = game;
  const down = downKey(game, controls);
  keys.shiftAt = firstBeatFrom(keys.shiftAt, game.config.handling.arr, time);
  if (down.kind === 'repeat') keys.stepAt = firstBeatFrom(keys.stepAt, down.everyMs, time);
}

/** The first of `beat`, `beat + period`, `beat + 2 × period` and so on that is not before `time`. */
function firstBeatFrom(beat: number, period: number, time: number): number {
  return beat >= time ? beat : beat + Math.ceil((time - beat) / period) * period;
}

export function endFrame(game: Game, controls: TimedControls): void {
  const piece = activePiece(game);
  if (piece) {
    applyGravity(game, piece, downKey(game, controls));
    runLockDelay(game, piece);
    if (game.phase === piece) return;
    game.keys.guardUntil = game.time + game.config.handling.dropGuard;
    afterLock(game, controls);
  }
  endClearDelay(game);
  if (isEntryDue(game)) spawn(game, controls);
}

export function spawn(game: Game, controls: TimedControls): void {
  const { keys } = game;
  const waiting = keys.pending & keys.held;
  keys.pending = 0;
  spawnNext(game);
  cutRepeat(game);
  slide(game);
  if (waiting) makeInitialMoves(game, waiting);
  if (game.phase.kind !== 'falling') afterLock(game, controls);
}

/** Hold comes first, so that the turn goes to the piece that comes out. */
function makeInitialMoves(game: Game, waiting: number): void {
  for (const action of ['hold', ...TURNS] as const) {
    const piece = activePiece(game);
    if (!piece || !(waiting & BIT[action])) continue;
    holdOrTurn(game, piece, action);
    slide(game);
  }
}

function holdOrTurn(game: Game, piece: Falling, action: Turn | 'hold'): void {
  if (action === 'hold' ? hold(game, piece) : turn(game, piece, action)) cutRepeat(game);
}

/** The DAS cut: a held direction keeps its charge, but does not repeat for a while. */
function cutRepeat({ keys, config, time }: Game): void {
  const { dasCut } = config.handling;
  if (!dasCut || keys.direction === 0) return;
  keys.shiftAt = Math.max(keys.sliding ? 0 : keys.shiftAt, time + dasCut);
  keys.sliding = false;
}

function pressDirection(game: Game, direction: number): void {
  const { keys, phase } = game;
  // Right wins a tie: left, pressed in the same millisecond, steps once but does not take over.
  if (keys.direction <= 0 || keys.directionSince !== game.time) {
    keys.direction = direction;
    keys.directionSince = game.time;
    keys.shiftAt = game.time + game.config.handling.das;
    keys.sliding = false;
  }
  if (phase.kind === 'falling') shift(game, phase, direction);
}

function pressDown(game: Game, down: DownKey): void {
  const piece = activePiece(game);
  game.keys.pushing = true;
  if (down.kind === 'repeat') {
    game.keys.stepAt = game.time + down.delayMs;
    if (piece) stepDown(game, piece, 'player');
  } else if (down.kind === 'period' && piece && isFasterThanGravity(game, down.ms)) {
    // The running period shrinks to the shorter one, which may mean that a row is already due.
    const { gravity } = game.rules;
    const waited = Math.floor((piece.fall * rowMs(gravity, game.level)) / rowCost(gravity, game.level));
    piece.fall = waited;
    if (waited + game.time - piece.fallTime < down.ms) return;
    restartFall(game, piece);
    stepDown(game, piece, 'player');
  }
}

function releaseDown(game: Game, down: DownKey): void {
  const piece = activePiece(game);
  if (piece && game.keys.pushing && down.kind === 'period' && isFasterThanGravity(game, down.ms)) {
    // Down counted the period in milliseconds, and gravity may count it otherwise.
    const { gravity } = game.rules;
    piece.fall = Math.floor((piece.fall * rowCost(gravity, game.level)) / rowMs(gravity, game.level));
  }
  stopPushing(game);
}

function isFasterThanGravity(game: Game, ms: number): boolean {
  return ms < rowMs(game.rules.gravity, game.level);
}

function stopPushing({ keys }: Game): void {
  keys.pushing = false;
  keys.stepAt = NEVER;
}

function applyGravity(game: Game, piece: Falling, down: DownKey): void {
  const isPushed = game.keys.pushing && down.kind !== 'repeat';
  if (!isPushed && !game.config.gravity) return;
  let rows = isPushed ? pushedRows(game, piece, down) : dueRows(game, piece);
  while (rows-- > 0 && game.phase === piece && stepDown(game, piece, isPushed ? 'player' : 'gravity')) slide(game);
}

function pushedRows(game: Game, piece: Falling, down: DownKey): number {
  const { softDrop } = game.config.handling;
  if (down.kind === 'period') {
    return isFasterThanGravity(game, down.ms) ? dueRowsEvery(game, piece, down.ms) : dueRows(game, piece);
  }
  if (softDrop !== 'infinite') return dueRows(game, piece, softDrop);
  restartFall(game, piece);
  return game.board.rows.length;
}

/** With an ARR of 0, a charged direction keeps the piece as far over as it can go. */
function slide(game: Game): void {
  const { keys, phase, board } = game;
  if (keys.sliding && phase.kind === 'falling') shift(game, phase, keys.direction, board.width);
}

/** What follows any move: the slide, and after a lock with no delay, the next piece. */
function settle(game: Game, controls: TimedControls, moved: Falling | null): void {
  slide(game);
  if (!moved || game.phase.kind === 'falling') return;
  afterLock(game, controls);
  // Pieces that lock on touch wait for the frame's end, or they could chain without time passing.
  if (isEntryDue(game) && game.rules.lock.kind !== 'touch') spawn(game, controls);
}

/** Only a Down that multiplies gravity carries over to the next piece. */
function afterLock(game: Game, controls: TimedControls): void {
  if (downKey(game, controls).kind !== 'factor') stopPushing(game);
}
