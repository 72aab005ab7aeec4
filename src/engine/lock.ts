import { attackOf, backfire, MOST_ATTACK } from './attack.ts';
import { type Board, copyBoard, countHoles, isBlocked, place, removeRows, stackHeight } from './board.ts';
import { type Clear, isBackToBackClear } from './clear.ts';
import { frameAt } from './clock.ts';
import { admitGarbage, countDug } from './garbage.ts';
import { makeGradeChecks } from './grades.ts';
import { rowMs } from './gravity.ts';
import { isLastLevel, levelAfterLock, levelAfterPoints, setLevel } from './levels.ts';
import { stepValue } from './rules.ts';
import { addScore, hasTerm, isComboDormant, lockPoints } from './scoring.ts';
import { judgeSpin, type Spin } from './spin.ts';
import { type Ending, endGame, type Falling, type Game, type Phase } from './state.ts';
import { tallyClear } from './stats.ts';

/** Makes the piece part of the stack, scores it, and ends the game or starts the wait for the next. */
export function lock(game: Game, falling: Falling, rowsDropped = 0): void {
  const { board, rules } = game;
  const { piece, rotation, shape, x, y } = falling;
  const spin = judgeSpin(rules, board, falling);
  const holes = hasTerm(rules.scoring, 'hole') ? countHoles(board) : 0;
  const rows = place(board, piece, shape, x, y);
  if (board.lockFrames)
    for (const [dx, dy] of shape.cells) board.lockFrames[(y + dy) * board.width + x + dx] = game.frame + 1;
  const before = rows.length > 0 && rules.clearDelay.frames > 0 ? copyBoard(board) : null;
  removeRows(board, rows);
  countDug(game, rows);

  const run = game.backToBackRun;
  const clear = countClear(game, rows.length, spin);
  const levelBefore = game.level;
  setLevel(game, levelAfterLock(game, clear.lines));
  const points = lockPoints(game, falling, clear, { level: levelBefore, holes, rowsDropped });
  addScore(game, points);
  if (rules.levels.kind === 'score') setLevel(game, levelAfterPoints(game));
  makeGradeChecks(game, levelBefore);
  tallyClear(game, clear, piece);

  const percent = game.config.goal.attackPercent?.(game.time) ?? 100;
  const attack = Math.min(MOST_ATTACK, Math.floor((attackOf(rules.attack, clear, run) * percent) / 100));
  game.stats.attack += attack;
  if (attack > 0) {
    game.config.goal.onAttack?.(game, attack);
    backfire(game, attack);
  }
  game.holdUsed = false;
  const { lines, combo, backToBack, perfect } = clear;
  // biome-ignore format: spreading `clear` would be shorter, but is several times slower
  game.events?.push({
    kind: 'lock', time: game.time, number: game.pieces, piece, rotation, x, y,
    rows, lines, spin, combo, backToBack, perfect, points, attack,
  });

  const ending = endingAfter(game, falling);
  if (ending) endGame(game, ending);
  else if (lines === 0 && !admitGarbage(game)) endGame(game, 'push-out');
  else game.phase = delayAfter(game, falling, rows, before);
}

/** Adds a lock to the game's counts and runs. */
function countClear(game: Game, lines: number, spin: Spin): Clear {
  const keepsRun = isBackToBackClear(lines, spin);
  const backToBack = keepsRun && game.backToBackReady;
  if (lines > 0) {
    game.backToBackReady = keepsRun;
    game.backToBackRun = backToBack ? game.backToBackRun + 1 : 0;
  }
  if (lines === 0) game.combo = -1;
  else game.combo = isComboDormant(game) ? 0 : game.combo + 1;
  game.comboFactor = lines > 0 ? game.comboFactor + 2 * lines - 2 : 1;
  game.lines += lines;
  game.pieces++;
  return { lines, spin, combo: game.combo, backToBack, perfect: lines > 0 && stackHeight(game.board) === 0 };
}

function endingAfter(game: Game, { shape, y }: Falling): Ending | null {
  const { ending, field } = game.rules;
  const { lines, score, isReached } = game.config.goal;
  const isWon = (lines !== undefined && game.lines >= lines) || (score !== undefined && game.score >= score);
  if (isWon || isReached?.(game) || isLastLevel(game)) return 'finished';
  if (ending.lockOut && y + shape.bottom >= field.height) return 'lock-out';
  for (const cell of ending.cells) if (isBlocked(game.board, cell[0], cell[1])) return 'block-out';
  return null;
}

function delayAfter(game: Game, piece: Falling, rows: readonly number[], before: Board | null): Phase {
  const from = game.frame;
  const entryFrames = entryDelay(game, piece);
  if (!before) return { kind: 'entering', from, until: from + entryFrames };
  const { frames, align } = game.rules.clearDelay;
  return { kind: 'clearing', rows, before, from, until: Math.ceil(from / align) * align + frames, entryFrames };
}

function entryDelay({ rules, level, time, frame }: Game, piece: Falling): number {
  switch (rules.entryDelay.kind) {
    case 'frames':
      return rules.entryDelay.frames;
    case 'height':
      return stepValue(rules.entryDelay.table, piece.y);
    case 'gravity':
      return frameAt(time + rowMs(rules.gravity, level) - 1) - frame;
  }
}
