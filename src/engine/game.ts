import { type Action, actionIndex, type Input } from './action.ts';
import { type Board, createBoard, parseBoard } from './board.ts';
import { frameAt, frameEnd, NEVER } from './clock.ts';
import * as joypad from './controls/joypad.ts';
import * as joystick from './controls/joystick.ts';
import * as timed from './controls/timed.ts';
import { admitGarbage, createGarbage } from './garbage.ts';
import { isIdle } from './idle.ts';
import { shapesOf } from './piece.ts';
import { createDealer, deckOf } from './randomizer.ts';
import { allows } from './rules.ts';
import { fillQueue } from './spawn.ts';
import { type Game, type GameConfig, type GameEvent, isOver, type Keys } from './state.ts';
import { createStats, createTally } from './stats.ts';

/** The last frames of an idle stretch are played, so that the game ends up exactly as if all had been. */
const IDLE_MARGIN_MS = 50;

/** A game at the start of its countdown or, with none, on its first piece. */
export function createGame(config: GameConfig, events: GameEvent[] | null = null): Game {
  const { rules, position } = config;
  const game: Game = {
    config,
    rules,
    shapes: shapesOf(rules.shapes),
    deck: deckOf(rules),
    board: firstBoard(config),
    dealer: createDealer(config.seed),
    queue: position ? [...position.queue] : [],
    keys: createKeys(),
    garbage: createGarbage(),
    stats: createStats(),
    tally: createTally(),
    phase: { kind: 'countdown' },
    time: 0 - config.countdown,
    frame: 0,
    hold: position?.hold ?? null,
    holdUsed: false,
    taken: 0,
    score: 0,
    lines: 0,
    level: config.startLevel,
    pieces: 0,
    combo: -1,
    backToBackReady: false,
    backToBackRun: 0,
    comboFactor: 1,
    gradeChecksPassed: 0,
    events,
  };
  fillQueue(game);
  admitGarbage(game);
  if (config.countdown === 0) begin(game);
  return game;
}

function firstBoard({ rules, position }: GameConfig): Board {
  const rows = position?.board ?? rules.start;
  const board = rows ? parseBoard(rules.field, rows) : createBoard(rules.field);
  return rules.stack?.kind === 'fade' ? { ...board, lockFrames: Array.from(board.colours, () => 0) } : board;
}

export function createKeys(): Keys {
  return {
    held: 0,
    pending: 0,
    direction: 0,
    directionSince: 0,
    shiftAt: NEVER,
    stepAt: NEVER,
    guardUntil: 0,
    sliding: false,
    pushing: false,
    sampled: 0,
    charge: 0,
    softBeat: 0,
    softSteps: 0,
    hover: 0,
  };
}

/** Runs the clock up to `time`: every frame end and key repeat on the way, in order. It never runs back. */
export function advance(game: Game, time: number): void {
  if (time > game.time) runClock(game, time);
}

/** Runs the clock to the end of the frame in progress, or of the countdown. */
export function advanceFrame(game: Game): void {
  const time = game.time < 0 ? 0 : frameEnd(game.frame);
  if (game.time < 0 || game.keys.shiftAt <= time || game.keys.stepAt <= time) runClock(game, time);
  else if (!isOver(game)) {
    game.time = time;
    endFrame(game);
  }
}

function runClock(game: Game, time: number): void {
  const { controls } = game.rules;
  while (!isOver(game)) {
    if (time - game.time > 2 * IDLE_MARGIN_MS && isIdle(game)) skipIdleTime(game, time - IDLE_MARGIN_MS);
    const isCountdown = game.phase.kind === 'countdown';
    const tickAt = isCountdown ? 0 : frameEnd(game.frame);
    const repeatAt = Math.min(game.keys.shiftAt, game.keys.stepAt);
    if (Math.min(tickAt, repeatAt) > time) {
      game.time = time;
      return;
    }
    game.time = Math.min(tickAt, repeatAt);
    if (repeatAt < tickAt && controls.kind === 'timed') timed.repeat(game, controls, Math.min(tickAt, time + 1));
    else if (isCountdown) begin(game);
    else endFrame(game);
  }
}

function skipIdleTime(game: Game, time: number): void {
  const { controls } = game.rules;
  game.time = time;
  game.frame = frameAt(time);
  if (controls.kind === 'timed') timed.skipRepeats(game, controls, time);
}

/** Advances to `time` and presses a key. A key that is down already, or that the rules lack, does nothing. */
export function press(game: Game, action: Action, time: number): void {
  advance(game, time);
  const { keys, rules } = game;
  const bit = 1 << actionIndex(action);
  if (isOver(game) || keys.held & bit || !allows(rules, action)) return;
  keys.held |= bit;
  if (game.time >= 0) game.stats.presses++;
  if (rules.controls.kind === 'timed') timed.press(game, rules.controls, action);
  else if (game.time >= 0) keys.pending |= bit;
}

export function release(game: Game, action: Action, time: number): void {
  advance(game, time);
  const { keys, rules } = game;
  const bit = 1 << actionIndex(action);
  if (isOver(game) || !(keys.held & bit)) return;
  keys.held &= ~bit;
  if (rules.controls.kind === 'timed') timed.release(game, rules.controls, action);
}

/** A press and its release, in the same millisecond. With timed controls and no key down, no repeat need be set up. */
export function tap(game: Game, action: Action, time: number): void {
  advance(game, time);
  const { keys, rules } = game;
  if (rules.controls.kind === 'timed' && keys.held === 0 && action !== 'down' && game.phase.kind === 'falling') {
    if (!allows(rules, action)) return;
    game.stats.presses++;
    timed.tap(game, rules.controls, game.phase, action);
  } else {
    press(game, action, time);
    release(game, action, time);
  }
}

export function applyInput(game: Game, { action, time, down }: Input): void {
  if (down) press(game, action, time);
  else release(game, action, time);
}

/** The events since the last call. */
export function takeEvents(game: Game): GameEvent[] {
  const { events } = game;
  if (!events) return [];
  game.events = [];
  return events;
}

function begin(game: Game): void {
  const { controls } = game.rules;
  if (controls.kind === 'timed') timed.spawn(game, controls);
  else if (controls.kind === 'joypad') joypad.spawn(game, controls);
  else joystick.spawn(game, game.keys.held);
}

function endFrame(game: Game): void {
  const { controls } = game.rules;
  if (controls.kind === 'timed') timed.endFrame(game, controls);
  else if (controls.kind === 'joypad') joypad.endFrame(game, controls);
  else joystick.endFrame(game, controls);
  game.frame++;
  if (!isOver(game)) game.config.goal.onFrameEnd?.(game);
}
