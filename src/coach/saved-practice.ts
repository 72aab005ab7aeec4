import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { wholeNumber } from '../data/validate.ts';
import { type Board, fits, makeBoard } from '../engine/board.ts';
import { copyGame } from '../engine/copy.ts';
import { takeEvents } from '../engine/game.ts';
import { LETTERS } from '../engine/piece.ts';
import { MAX_SEED } from '../engine/random.ts';
import { hold } from '../engine/spawn.ts';
import { activePiece, endGame, type Game } from '../engine/state.ts';
import { InputError, within } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { readBoard } from '../rules/position.ts';
import { parseRules } from '../rules/schema.ts';
import { isSame } from '../rules/write.ts';
import { playPlacement } from '../scenario/placement.ts';
import { parseFumen } from './fumen/pages.ts';
import { painted } from './paint.ts';
import { NO_PRESSURE, type Pressure } from './pressure.ts';
import { firstMoment, type Moment, Timeline } from './timeline.ts';

// A practice as it is stored: the steps of its timeline, which are played again to open it.

/** Undo leads back through this many games after a reload. */
const GAMES_KEPT = 20;

export interface SavedPractice {
  readonly timeline: Timeline;
  readonly gravity: boolean;
  readonly pressure: Pressure;
  /** The name of the home screen's rule set, so that a change of it can be told. */
  readonly menuRules: string;
}

const piece = v.picklist(LETTERS);
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const coordinate = wholeNumber(-99, 99);
const rows = v.array(v.string());

const StartSchema = v.object({
  kind: v.literal('start'),
  rules: v.unknown(),
  seed: wholeNumber(0, MAX_SEED),
  position: v.nullable(
    v.object({
      board: rows,
      queue: v.array(piece),
      hold: v.nullable(piece),
      afterQueue: v.picklist(['random', 'end']),
    }),
  ),
  outline: v.optional(v.object({ piece, cells: v.array(v.tuple([coordinate, coordinate])) })),
  page: v.optional(v.object({ fumen: v.string(), index: count })),
  pattern: v.optional(v.string()),
});

const LockSchema = v.object({
  kind: v.literal('lock'),
  piece,
  rotation: wholeNumber(0, 3),
  x: coordinate,
  y: coordinate,
  spin: v.picklist(['none', 'mini', 'full']),
  // How things stand after it. Score and presses depend on how the piece was steered, which is not kept.
  hold: v.nullable(piece),
  score: count,
  extraPresses: count,
  // Garbage depends on the clock, which is not kept either. Where there has been any, the board is.
  board: v.optional(rows),
  incoming: v.optional(v.array(wholeNumber(0, 23)), []),
});

const percent = wholeNumber(0, 200);
const PressureSchema = v.object({
  level: count,
  seconds: count,
  rows: wholeNumber(0, 60),
  backfire: percent,
  messiness: percent,
});

const StepSchema = v.variant('kind', [StartSchema, LockSchema, v.object({ kind: v.literal('paint'), board: rows })]);
const SavedPracticeSchema = v.object({
  gravity: v.boolean(),
  pressure: v.optional(PressureSchema, NO_PRESSURE),
  menuRules: v.string(),
  at: count,
  steps: v.tupleWithRest([StartSchema], StepSchema),
});

/** The practice in hand, or `null` if there has been none. */
export const practiceStore: Store<SavedPractice | null> = {
  key: 'practice',
  empty: null,
  merge: (here, imported) => here ?? imported,
  ...defineFormat({
    name: 'fangkuai-practice',
    version: 1,
    schema: SavedPracticeSchema,
    read: readPractice,
    write: (practice) => (practice ? writePractice(practice) : {}),
  }),
};

function writePractice({ timeline: { moments, at }, gravity, pressure, menuRules }: SavedPractice): object {
  const starts = moments.slice(0, at + 1).flatMap(({ cause }, index) => (cause.kind === 'start' ? index : []));
  const from = starts.at(-GAMES_KEPT) ?? 0;
  return {
    gravity,
    ...(!isSame(pressure, NO_PRESSURE) && { pressure }),
    menuRules,
    at: at - from,
    steps: moments.slice(from).map(stepTo),
  };
}

function stepTo({ game, cause, extraPresses }: Moment): object {
  if (cause.kind === 'paint') return { kind: 'paint', board: makeBoard(game.board) };
  if (cause.kind === 'lock') {
    const { kind, piece, rotation, x, y, spin } = cause;
    const { entered, incoming } = game.garbage;
    const garbage = entered + incoming.length > 0 && {
      board: makeBoard(game.board),
      incoming: incoming.map(({ hole }) => hole),
    };
    return { kind, piece, rotation, x, y, spin, hold: game.hold, score: game.score, extraPresses, ...garbage };
  }
  const { rules, seed, position } = game.config;
  const { outline, page, pattern } = cause;
  return {
    kind: 'start',
    rules,
    seed,
    position,
    outline,
    pattern,
    page: page && { fumen: page.fumen, index: page.index },
  };
}

/** A step that cannot be played costs only the steps from there on. */
function readPractice(
  { steps, at, ...rest }: v.InferOutput<typeof SavedPracticeSchema>,
  report: (fault: InputError) => void,
): SavedPractice | null {
  const moments: Moment[] = [];
  try {
    for (const [index, step] of steps.entries())
      moments.push(within(`steps[${index}]`, () => momentAfter(moments[index - 1], step)));
  } catch (error) {
    if (moments.length === 0 || !(error instanceof InputError)) throw error;
    report(error);
  }
  return { ...rest, timeline: new Timeline(moments, Math.min(at, moments.length - 1)) };
}

function momentAfter(before: Moment, step: v.InferOutput<typeof StepSchema>): Moment {
  if (step.kind === 'start') return afterStart(step);
  if (step.kind === 'lock') return afterLock(before, step);
  const game = painted({ ...before.game, board: boardFor(before.game, step.board) }, [], '.');
  return { ...before, game, cause: { kind: 'paint' } };
}

function afterStart({ rules, page, ...start }: v.InferOutput<typeof StartSchema>): Moment {
  const pages = page ? parseFumen(page.fumen) : [];
  const isOpen = page && page.index < pages.length;
  return firstMoment({ ...start, rules: parseRules(rules), page: isOpen ? { ...page, pages } : undefined });
}

function afterLock(before: Moment, step: v.InferOutput<typeof LockSchema>): Moment {
  const game = copyGame(before.game, []);
  game.garbage.incoming = [];
  const first = activePiece(game);
  // A piece that locked as it entered, and ended the game, was played with the step before.
  if (!first) return before;
  if (step.hold !== game.hold) hold(game, first);
  const shape = game.shapes[step.piece]?.at(step.rotation);
  if (shape && fits(game.board, shape, step.x, step.y)) playPlacement(game, step);
  const cause = takeEvents(game).find((event) => event.kind === 'lock');
  if (!cause) throw dataProblem.unexpected('lock', `${step.piece} (${step.x}, ${step.y})`);
  const after = { ...game, score: step.score, events: null };
  return {
    game: step.board ? withGarbage(after, step.board, step.incoming) : after,
    cause,
    extraPresses: step.extraPresses,
  };
}

/** A stored board in place of the game's. Where the stack fades, its cells stay in view as painted ones do. */
function boardFor({ rules, board }: Game, rows: readonly string[]): Board {
  return { ...readBoard(rules, rows), lockFrames: board.lockFrames?.map(() => 0) };
}

/** `holes` has one for each row on the meter. */
function withGarbage(game: Game, rows: readonly string[], holes: readonly number[]): Game {
  const board = boardFor(game, rows);
  const incoming = holes.map((hole) => ({ rows: 1, hole: hole % board.width, readyFrame: 0 }));
  const restored = {
    ...game,
    board,
    garbage: { ...game.garbage, entered: Math.max(1, game.garbage.entered), incoming },
  };
  const piece = activePiece(restored);
  if (piece && !fits(board, piece.shape, piece.x, piece.y)) endGame(restored, 'block-out');
  return restored;
}
