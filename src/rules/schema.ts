import * as v from 'valibot';
import { validate, wholeNumber } from '../data/validate.ts';
import { ACTIONS, TURNS } from '../engine/action.ts';
import { LETTERS, MOST_CELLS, type Point } from '../engine/piece.ts';
import { type Rules, SKIN_NAMES } from '../engine/rules.ts';
import { checkRules } from './check.ts';
import { normalized } from './defaults.ts';
import { STANDARD_ATTACK } from './sets/attack.ts';

// Every number and list has bounds, so that no rule set can crash or stall the engine.
// A bound may widen later but never narrow, since replays carry their rules.

export const MAX_NAME_LENGTH = 32;

const KEY_CODES = [
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
  ...Array.from('0123456789').flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...['Arrow', 'Shift', 'Control', 'Alt', 'Bracket'].flatMap((key) => [`${key}Left`, `${key}Right`]),
  ...'ArrowUp ArrowDown Space Enter Comma Period Slash Semicolon Quote Backslash Backquote Minus Equal'.split(' '),
];

function list<Item>(item: v.GenericSchema<Item>, least: number, most: number): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}

function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.minLength(1), v.maxLength(most));
}

function kind<Name extends string, Entries extends v.ObjectEntries>(
  name: Name,
  entries: Entries,
): v.StrictObjectSchema<{ kind: v.LiteralSchema<Name, undefined> } & Entries, undefined> {
  return v.strictObject({ kind: v.literal(name), ...entries });
}

function steps(least: number, most: number): v.GenericSchema<[number, number][]> {
  return list(v.strictTuple([wholeNumber(0, 9999), wholeNumber(least, most)]), 1, 100);
}

/** A value for any of the pieces. */
function forPieces<Value>(value: v.GenericSchema<Value>): v.GenericSchema<Record<string, Value>> {
  return v.strictObject(v.entriesFromList(LETTERS, v.optional(value))) as v.GenericSchema<Record<string, Value>>;
}

const offset = v.strictTuple([wholeNumber(-4, 4), wholeNumber(-4, 4)]);
const level = wholeNumber(1, 9999);
const startLevel = wholeNumber(0, 99);
const milliseconds = wholeNumber(1, 10_000);
const delayFrames = wholeNumber(0, 600);
const lockFrames = wholeNumber(1, 600);
const repeatFrames = wholeNumber(1, 60);
const points = wholeNumber(0, 1_000_000);
const linePoints = list(points, 1, MOST_CELLS);
const termPoints = wholeNumber(-1_000_000, 1_000_000);
const timesLevel = v.optional(v.boolean());
const term = v.variant('per', [
  v.strictObject({ per: v.literal('clear'), points: list(termPoints, 1, MOST_CELLS), timesLevel }),
  v.strictObject({
    per: v.picklist(['piece', 'dropRow', 'downRow', 'fallRow', 'perfect', 'hole']),
    points: termPoints,
    timesLevel,
  }),
]);
const score = wholeNumber(0, 1_000_000_000);
const grade = text(4);
const rows = wholeNumber(0, 40);
const rowsByLines = list(rows, 1, MOST_CELLS);

/** The shape and bounds of a complete rule set. `parseRules` adds the checks between values. */
export const RulesSchema = v.strictObject({
  name: text(MAX_NAME_LENGTH),
  field: v.strictObject({
    width: wholeNumber(4, 24),
    height: wholeNumber(4, 40),
    hidden: wholeNumber(0, 20),
    peek: wholeNumber(0, 20),
  }),
  shapes: forPieces(list(text(100), 1, 4)),
  spawn: v.strictObject({
    x: wholeNumber(-8, 32),
    y: wholeNumber(-8, 68),
    nudge: forPieces<Point>(v.strictTuple([wholeNumber(-24, 24), wholeNumber(-24, 24)])),
    state: v.picklist(['first', 'random']),
    stepDown: v.boolean(),
  }),
  start: v.optional(list(v.pipe(v.string(), v.maxLength(100)), 0, 60)),
  turns: list(v.picklist(TURNS), 0, TURNS.length),
  kicks: v.variant('kind', [
    kind('none', {}),
    kind('srs', {}),
    kind('srs-plus', {}),
    kind('ars', {}),
    kind('list', { offsets: list(offset, 1, 16) }),
  ]),
  randomizer: v.variant('kind', [
    kind('uniform', { weights: v.optional(forPieces(wholeNumber(0, 1000))) }),
    kind('bag', { weights: v.optional(forPieces(wholeNumber(0, 100))) }),
    kind('reroll', {}),
    kind('history', { size: wholeNumber(1, 12), tries: wholeNumber(1, 100) }),
  ]),
  previews: wholeNumber(0, 6),
  hold: v.boolean(),
  hardDrop: v.boolean(),
  ghost: v.variant('kind', [kind('never', {}), kind('always', {}), kind('below-level', { level })]),
  stack: v.optional(v.variant('kind', [kind('shown', {}), kind('fade', { frames: wholeNumber(0, 36_000) })])),
  controls: v.variant('kind', [
    kind('timed', {
      down: v.variant('kind', [
        kind('repeat', { delayMs: milliseconds, everyMs: milliseconds }),
        kind('period', { ms: milliseconds }),
        kind('factor', {}),
      ]),
      initialMoves: v.boolean(),
    }),
    kind('joypad', { das: repeatFrames, repeat: repeatFrames, firstPieceDelay: delayFrames }),
    kind('joystick', { das: repeatFrames }),
  ]),
  gravity: v.variant('kind', [
    kind('harmonic', { ms: milliseconds }),
    kind('linear', { ms: milliseconds, stepMs: wholeNumber(0, 10_000), leastMs: milliseconds }),
    kind('frames', { table: steps(1, 600) }),
    kind('rate', { unit: wholeNumber(1, 65_536), table: steps(1, 4_000_000) }),
  ]),
  lock: v.variant('kind', [
    kind('touch', {}),
    kind('blocked', {}),
    kind('move-reset', { frames: lockFrames, resets: wholeNumber(0, 999) }),
    kind('step-reset', { frames: lockFrames }),
  ]),
  clearDelay: v.strictObject({ frames: delayFrames, align: wholeNumber(1, 60) }),
  entryDelay: v.variant('kind', [
    kind('frames', { frames: delayFrames }),
    kind('gravity', {}),
    kind('height', { table: steps(0, 600) }),
  ]),
  scoring: v.variant('kind', [
    kind('lines', { points: linePoints }),
    kind('fall', { piece: points, row: points, line: points }),
    kind('lines-by-level', { points: linePoints }),
    kind('guideline', {}),
    kind('product', {}),
    kind('sum', { terms: list(term, 1, 20) }),
  ]),
  allSpin: v.optional(v.boolean()),
  levels: v.variant('kind', [
    kind('fixed', {}),
    kind('pieces', { first: v.optional(startLevel), every: wholeNumber(1, 1000), maxStart: startLevel }),
    kind('lines', { first: startLevel, every: wholeNumber(1, 1000), maxStart: startLevel }),
    kind('score', { first: startLevel, at: list(score, 0, 100) }),
    kind('transition', { maxStart: startLevel }),
    kind('sections', { last: level }),
  ]),
  grades: v.variant('kind', [
    kind('none', {}),
    kind('score', {
      ladder: list(v.strictTuple([score, grade]), 1, 50),
      master: grade,
      checks: list(v.strictObject({ level, score, frames: wholeNumber(1, 10_000_000) }), 0, 10),
    }),
  ]),
  ending: v.strictObject({
    cells: list(v.strictTuple([wholeNumber(0, 23), wholeNumber(0, 59)]), 0, 48),
    lockOut: v.boolean(),
    lines: v.nullable(wholeNumber(1, 9999)),
    score: v.optional(v.nullable(wholeNumber(1, 1_000_000_000))),
  }),
  attack: v.strictObject({
    lines: rowsByLines,
    mini: rowsByLines,
    spin: rowsByLines,
    combo: list(rows, 1, 30),
    comboPercent: v.optional(wholeNumber(0, 200)),
    backToBack: rows,
    chargeFrom: v.optional(wholeNumber(0, 40)),
    perfect: rows,
  }),
  garbage: v.strictObject({
    delayFrames,
    cap: wholeNumber(1, 60),
    messiness: v.optional(wholeNumber(0, 100)),
    backfire: v.optional(wholeNumber(0, 200)),
    cancels: v.optional(v.boolean()),
  }),
  skin: v.picklist(SKIN_NAMES),
  colors: v.optional(forPieces(text(20))),
  keys: v.nullable(v.strictObject(v.entriesFromList(ACTIONS, v.optional(list(v.picklist(KEY_CODES), 1, 4))))),
});

/** A complete rule set from outside, proved safe to play. Only `attack`, `garbage` and the optional parts may be left out. */
export function parseRules(data: unknown): Rules {
  const rules = validateRules(v.is(v.looseObject({}), data) ? { ...STANDARD_ATTACK, ...data } : data);
  checkRules(rules);
  return normalized(rules);
}

/** Checks each value by itself. */
export function validateRules(data: unknown): Rules {
  const rules = validate(RulesSchema, data);
  return { ...rules, ending: { ...rules.ending, score: rules.ending.score ?? undefined } };
}
