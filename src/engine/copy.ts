import { copyBoard } from './board.ts';
import { copyDealer } from './randomizer.ts';
import type { Falling, Game, GameEvent, Garbage, Keys, Stats, Tally } from './state.ts';

// Every field is written out, in the order in which it was made. V8 gives a spread copy another shape than its
// original, and then reads both slowly throughout the engine.

/** An independent copy, which plays on exactly as the original would. */
export function copyGame(game: Game, events: GameEvent[] | null = null): Game {
  return {
    config: game.config,
    rules: game.rules,
    shapes: game.shapes,
    deck: game.deck,
    board: copyBoard(game.board),
    dealer: copyDealer(game.dealer),
    queue: game.queue.slice(),
    keys: copyKeys(game.keys),
    garbage: copyGarbage(game.garbage),
    stats: copyStats(game.stats),
    tally: copyTally(game.tally),
    phase: game.phase.kind === 'falling' ? copyFalling(game.phase) : game.phase,
    time: game.time,
    frame: game.frame,
    hold: game.hold,
    holdUsed: game.holdUsed,
    taken: game.taken,
    score: game.score,
    lines: game.lines,
    level: game.level,
    pieces: game.pieces,
    combo: game.combo,
    backToBackReady: game.backToBackReady,
    backToBackRun: game.backToBackRun,
    comboFactor: game.comboFactor,
    gradeChecksPassed: game.gradeChecksPassed,
    events,
  };
}

function copyKeys(keys: Keys): Keys {
  return {
    held: keys.held,
    pending: keys.pending,
    direction: keys.direction,
    directionSince: keys.directionSince,
    shiftAt: keys.shiftAt,
    stepAt: keys.stepAt,
    guardUntil: keys.guardUntil,
    sliding: keys.sliding,
    pushing: keys.pushing,
    sampled: keys.sampled,
    charge: keys.charge,
    softBeat: keys.softBeat,
    softSteps: keys.softSteps,
    hover: keys.hover,
  };
}

function copyFalling(piece: Falling): Falling {
  return {
    kind: piece.kind,
    piece: piece.piece,
    rotation: piece.rotation,
    x: piece.x,
    y: piece.y,
    rotations: piece.rotations,
    shape: piece.shape,
    lastMove: piece.lastMove,
    fall: piece.fall,
    fallTime: piece.fallTime,
    rowsFallen: piece.rowsFallen,
    rowsPushed: piece.rowsPushed,
    lockTimer: piece.lockTimer,
    lockResets: piece.lockResets,
    lowestRow: piece.lowestRow,
    lifts: piece.lifts,
  };
}

function copyGarbage({ random, incoming, sent, sentAt, cancelled, entered, dug, lastHole }: Garbage): Garbage {
  return {
    random: random?.clone() ?? null,
    incoming: incoming.slice(),
    sent: sent.slice(),
    sentAt,
    cancelled,
    entered,
    dug,
    lastHole,
  };
}

function copyStats({ presses, attack, clears, backToBacks, perfectClears, bestCombo, splits }: Stats): Stats {
  return { presses, attack, clears: { ...clears }, backToBacks, perfectClears, bestCombo, splits: splits.slice() };
}

function copyTally({ dealt, drought, sections }: Tally): Tally {
  return { dealt: dealt.slice(), drought, sections: sections.slice() };
}
