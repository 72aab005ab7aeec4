import * as v from 'valibot';
import { validate, wholeNumber } from '../data/validate.ts';
import { DEFAULT_HANDLING, type Handling } from '../engine/action.ts';
import { splitRows } from '../engine/board.ts';
import { startLevels } from '../engine/levels.ts';
import { piecesOf } from '../engine/piece.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { Position } from '../engine/state.ts';
import { within } from '../i18n/problem.ts';
import { MODE_NAMES, type ModeName, modeNamed } from '../modes/mode.ts';
import { createSetup, type Setup } from '../modes/setup.ts';
import { BUILT_IN, type RuleName } from '../rules/built-in.ts';
import { resolveRules } from '../rules/file.ts';
import { HandlingSchema } from '../rules/handling.ts';
import { readBoard, readQueue } from '../rules/position.ts';
import { parseRuleName } from '../session/typed-options.ts';

/** What fixes a game besides its inputs. */
export interface GameOptions {
  /** A rule set's name, or the contents of a rule file. The default is `'modern'`. */
  readonly rules?: RuleName | object;
  /** The default is `'marathon'`. */
  readonly mode?: Exclude<ModeName, 'daily'>;
  /** From 0, the default, to 4294967295. The same seed deals the same pieces. */
  readonly seed?: number;
  /** The default is the rule set's lowest. */
  readonly startLevel?: number;
  readonly handling?: Partial<Handling>;
  /** The rows to start from, top first and resting on the floor: a list, or one text with `/` between them. They replace the rule set's `start`. */
  readonly board?: readonly string[] | string;
  /** The first pieces, such as `'TIO'`. Those of the seed follow. */
  readonly queue?: readonly string[] | string;
  /** With `false`, nothing falls or locks until it is told to. */
  readonly gravity?: boolean;
}

const text = v.union([v.string(), v.array(v.string())]);

const OptionsSchema = v.strictObject({
  rules: v.optional(v.unknown(), 'modern'),
  // The daily takes its seed from a clock, which the library does not have.
  mode: v.optional(v.picklist(MODE_NAMES.filter((name) => name !== 'daily')), 'marathon'),
  seed: v.optional(wholeNumber(0, MAX_SEED), 0),
  startLevel: v.optional(v.number()),
  handling: v.optional(v.record(v.string(), v.unknown())),
  board: v.optional(text),
  queue: v.optional(text),
  gravity: v.optional(v.boolean(), true),
});

/** Checks the options, since a caller in JavaScript may pass anything. */
export function setupFromOptions(options: GameOptions): Setup {
  const given = validate(OptionsSchema, options);
  const rules = within('rules', () =>
    typeof given.rules === 'string' ? BUILT_IN[parseRuleName(given.rules)] : resolveRules(given.rules),
  );
  const { min, max } = startLevels(rules.levels);
  const { startLevel, handling, board, queue, gravity } = given;
  return createSetup(rules, given.seed, {
    mode: modeNamed(given.mode, rules, 0),
    startLevel:
      startLevel === undefined ? min : within('startLevel', () => validate(wholeNumber(min, max), startLevel)),
    handling: handling ? within('handling', () => readHandling(handling)) : DEFAULT_HANDLING,
    gravity,
    position: board || queue ? readPosition(rules, board ?? rules.start ?? [], queue ?? '') : null,
    // A program's replay never ranks among people's.
    assisted: true,
  });
}

function readPosition(rules: Rules, board: string | readonly string[], queue: string | string[]): Position {
  const rows = typeof board === 'string' ? splitRows(board) : board;
  within('board', () => readBoard(rules, rows));
  return {
    board: rows,
    queue: within('queue', () => readQueue([queue].flat().join(''), piecesOf(rules.shapes))),
    hold: null,
    afterQueue: 'random',
  };
}

function readHandling(changes: Record<string, unknown>): Handling {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return validate(HandlingSchema, { ...DEFAULT_HANDLING, ...Object.fromEntries(given) });
}
