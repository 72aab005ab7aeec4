import { BIT, type Turn } from '../action.ts';
import { dueRows, frameGain, restartFall, rowCost } from '../gravity.ts';
import { fall, runLockDelay, shift, stepDown } from '../moves.ts';
import type { JoypadControls } from '../rules.ts';
import { endClearDelay, isEntryDue, spawnNext } from '../spawn.ts';
import { activePiece, type Falling, type Game } from '../state.ts';
import { holdOrDropOnPress, type Sample, takeSample, turnOnPress } from './sample.ts';

// The NES frame: shift, turn, then at most one step down.

const SIDEWAYS = BIT.left | BIT.right;
const TURN_ORDER: readonly Turn[] = ['cw', 'ccw', 'flip'];

export function endFrame(game: Game, controls: JoypadControls): void {
  const sample = takeSample(game);
  const piece = activePiece(game);
  if (piece) {
    shiftWithCharge(game, piece, sample, controls);
    turnOnPress(game, piece, sample, TURN_ORDER);
    holdOrDropOnPress(game, piece, sample);
    if (game.phase === piece) drop(game, piece, sample);
    runLockDelay(game, piece);
  }
  endClearDelay(game);
  if (isEntryDue(game)) spawn(game, controls);
}

export function spawn(game: Game, controls: JoypadControls): void {
  const { keys } = game;
  keys.softBeat = 0;
  keys.softSteps = 0;
  keys.hover = game.pieces === 0 ? controls.firstPieceDelay : 0;
  spawnNext(game);
}

function shiftWithCharge(game: Game, piece: Falling, { held, pressed }: Sample, controls: JoypadControls): void {
  const { keys } = game;
  if (held & BIT.down || !(held & SIDEWAYS)) return;
  if (pressed & SIDEWAYS) keys.charge = 0;
  else if (++keys.charge >= controls.das) keys.charge = controls.das - controls.repeat;
  else return;
  // Wall charge: a blocked shift is tried again on every frame.
  if (!shift(game, piece, held & BIT.right ? 1 : -1)) keys.charge = controls.das;
}

function drop(game: Game, piece: Falling, sample: Sample): void {
  const { keys } = game;
  if (sample.pressed & BIT.down) keys.hover = 0;
  if (keys.hover > 0) {
    keys.hover--;
    hover(game, piece);
    return;
  }
  const isSoftStep = beatSoftDrop(game, sample);
  // Only the last unbroken push scores, less its final step. A sum of terms counts every row.
  if (game.rules.scoring.kind !== 'sum') piece.rowsPushed = Math.max(0, keys.softSteps - 1);
  if (isSoftStep) {
    restartFall(game, piece);
    stepDown(game, piece, 'player');
  } else if (game.config.gravity) {
    fall(game, piece, dueRows(game, piece));
  }
}

/** The first piece's wait: gravity keeps counting, but stops one frame short of a row. */
function hover(game: Game, piece: Falling): void {
  const { gravity } = game.rules;
  const gain = frameGain(gravity, game.level, game.time - piece.fallTime);
  piece.fallTime = game.time;
  piece.fall = Math.max(0, Math.min(piece.fall + gain, rowCost(gravity, game.level) - gain));
}

/** Returns whether the soft drop steps on this frame: every second one after a fresh press. */
function beatSoftDrop({ keys }: Game, { held, pressed }: Sample): boolean {
  const isDownAlone = (held & (BIT.down | SIDEWAYS)) === BIT.down;
  if (keys.softBeat === 0) {
    if (isDownAlone && pressed & BIT.down) keys.softBeat = 1;
  } else if (!isDownAlone) {
    keys.softBeat = 0;
    keys.softSteps = 0;
  } else if (++keys.softBeat === 3) {
    keys.softBeat = 1;
    keys.softSteps++;
    return true;
  }
  return false;
}
