import * as v from 'valibot';
import { parseJson, validate } from '../data/validate.ts';
import type { Input } from '../engine/action.ts';
import { isInput, type LogEntry } from '../engine/log.ts';
import { replayProblem } from '../i18n/problems/replay.ts';
import { REVISIONS, revisionOf } from '../rules/revisions.ts';
import { checkInputCount, checkTime, inputAt, keyOf } from './log-text.ts';
import type { Replay } from './replay.ts';
import { parseGameV1 } from './v1-game.ts';

// A solo replay made small, for a link to compress: its values without their names, and two bytes an input.

export interface Packed {
  readonly header: string;
  readonly inputs: Uint8Array<ArrayBuffer>;
}

const FIELDS = {
  setup: ['rules', 'mode', 'seed', 'seedChosen', 'assisted', 'startLevel', 'gravity', 'countdown', 'position'],
  handling: ['das', 'arr', 'softDrop', 'dropGuard', 'dasCut'],
  result: ['ending', 'time', 'score', 'lines', 'level', 'pieces', 'grade'],
} as const;

const values = v.array(v.unknown());
const HeaderSchema = v.strictTuple([values, values, values]);

/** An input is four bits of key and twelve of delay. This longest delay has no key, and adds to the next. */
const WAIT = 0xfff;

export function packReplay({ setup, logs, result }: Replay): Packed {
  const stated = { ...setup, rules: revisionOf(setup.rules) ?? setup.rules };
  const header = JSON.stringify([
    FIELDS.setup.map((field) => stated[field]),
    FIELDS.handling.flatMap<unknown>((field) => setup.seats[0].handling[field] ?? []),
    FIELDS.result.map((field) => result[field]),
  ]);
  return { header, inputs: packInputs(logs[0][0].entries.filter(isInput), 0 - setup.countdown) };
}

export function unpackReplay({ header, inputs }: Packed): Replay {
  const [setupValues, handlingValues, resultValues] = validate(HeaderSchema, parseJson(header));
  const stated = named(FIELDS.setup, setupValues);
  const { setup, result } = parseGameV1({
    setup: { ...stated, rules: rulesMeant(stated.rules), handling: named(FIELDS.handling, handlingValues) },
    result: named(FIELDS.result, resultValues),
    inputs: '',
  });
  const entries: LogEntry[] = unpackInputs(inputs, 0 - setup.countdown);
  // Only keys are packed, and no key forfeits a game.
  if (result.ending === 'forfeit') {
    const at = entries.findLastIndex(({ time }) => time <= result.time) + 1;
    entries.splice(at, 0, { time: result.time, ending: 'forfeit' });
  }
  return { setup, result, logs: [[{ entries, time: Math.max(result.time, entries.at(-1)?.time ?? result.time) }]] };
}

function named(fields: readonly string[], fieldValues: readonly unknown[]): Record<string, unknown> {
  return Object.fromEntries(fields.slice(0, fieldValues.length).map((field, index) => [field, fieldValues[index]]));
}

function rulesMeant(stated: unknown): unknown {
  if (typeof stated !== 'string') return stated;
  if (!REVISIONS.has(stated)) throw replayProblem.unknownRevision(stated);
  return REVISIONS.get(stated);
}

function packInputs(inputs: readonly Input[], start: number): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  let time = start;
  let lastKey = 0;
  for (const input of inputs) {
    let delay = input.time - time;
    for (; delay >= WAIT; delay -= WAIT) bytes.push(WAIT >> 8, WAIT & 0xff);
    // Stored as its difference from the last key, a release after its own press is always the same value.
    bytes.push(((keyOf(input) ^ lastKey) << 4) | (delay >> 8), delay & 0xff);
    time = input.time;
    lastKey = keyOf(input);
  }
  return Uint8Array.from(bytes);
}

function unpackInputs(bytes: Uint8Array, start: number): Input[] {
  if (bytes.length % 2 !== 0) throw replayProblem.damagedLink();
  checkInputCount(bytes.length / 2);
  const inputs: Input[] = [];
  let time = start;
  let key = 0;
  for (let at = 0; at < bytes.length; at += 2) {
    const delay = ((bytes[at] & 0xf) << 8) | bytes[at + 1];
    time += delay;
    checkTime(time);
    if (delay === WAIT) continue;
    key ^= bytes[at] >> 4;
    inputs.push(inputAt(time, key));
  }
  return inputs;
}
