import * as v from 'valibot';
import { validate } from '../data/validate.ts';
import { isIdle } from '../engine/idle.ts';
import type { Log, LogEntry } from '../engine/log.ts';
import { resultOf } from '../engine/result.ts';
import { type Game, isOver } from '../engine/state.ts';
import { replayProblem } from '../i18n/problems/replay.ts';
import { startGame } from '../modes/setup.ts';
import { makeReplay, parseReplay, REPLAY_FORMAT } from './format.ts';
import { makeEntries, parseLog } from './log-text.ts';
import type { Replay } from './replay.ts';
import { ResultSchema } from './schema.ts';
import type { Steps } from './steps.ts';
import { playLog, WorkLimit } from './work.ts';

// A solo replay from a stranger. It is never read or played further than the result that it states, so its cost is
// known beforehand, and keys after the game's end are dropped.

/** Far more than fingers press. `most` is 5 MB of real play. */
const INPUTS = { flat: 1000, aPiece: 100, aSecond: 150, most: 1_250_000 } as const;
/** Rough milliseconds to read and play each, at the worst. */
const COST_MS = { aCharacter: 0.0005, aPiece: 0.01, aSecond: 0.02 } as const;
/** How much of a log is read or written between pauses. */
const CHUNK = 10_000;
const CLOCK_STEP_MS = 500;

const StatedSchema = v.looseObject({
  format: v.literal(REPLAY_FORMAT),
  result: ResultSchema,
  /** Version 1 has `inputs`, and later ones `logs`. */
  inputs: v.optional(v.string()),
  logs: v.optional(v.array(v.array(v.string()))),
});

export type StatedSolo = v.InferOutput<typeof StatedSchema>;

/** A first, quick look. `null` for a match. */
export function parseStatedSolo(json: unknown): StatedSolo | null {
  if (v.is(v.object({ format: v.literal('fangkuai-match') }), json)) return null;
  const stated = validate(StatedSchema, json);
  return stated.logs && (stated.logs.length !== 1 || stated.logs[0].length !== 1) ? null : stated;
}

const logTextOf = ({ version, inputs, logs }: StatedSolo): string | undefined =>
  version === 1 ? inputs : logs?.[0][0];

export function likelyCostMs(stated: StatedSolo): number {
  const { pieces, time } = stated.result;
  const { length } = logTextOf(stated) ?? '';
  return length * COST_MS.aCharacter + pieces * COST_MS.aPiece + (time / 1000) * COST_MS.aSecond;
}

/** The replay with no inputs yet. */
export function parseHead(stated: StatedSolo): Replay {
  return parseReplay({ ...stated, inputs: stated.inputs && '', logs: stated.logs && [['']] });
}

/** Plays a replay to its end, and gives it back without what came after. It throws if the stated result is false. */
export function* playingSolo(stated: StatedSolo, head: Replay): Steps<{ replay: Replay; game: Game }> {
  const { setup, result } = head;
  const { entries, time, isCrowded } = yield* readingLog(logTextOf(stated) ?? '', head);
  const log = { entries, time: Math.min(time, result.time) };
  const game = startGame(setup);
  let used = 0;
  yield* playLog(game, log, new StatedLimit(log, result.pieces), (applied) => {
    used = applied;
  });
  if (!isOver(game) && isCrowded) throw replayProblem.tooManyInputs(entries.length);
  const real = { ...resultOf(game), ...(!isOver(game) && { time }) };
  for (const figure of Object.keys({ ...real, ...result }) as (keyof typeof real)[]) {
    if (result[figure] !== real[figure])
      throw replayProblem.falseResult(figure, String(result[figure]), String(real[figure]));
  }
  entries.length = used;
  return { replay: { setup, result, logs: [[log]] }, game };
}

/** Reads up to the stated time. `isCrowded` says that it stopped sooner, at more inputs than such a game can have. */
function* readingLog(
  text: string,
  { setup, result, logs }: Replay,
): Steps<{ entries: LogEntry[]; time: number; isCrowded: boolean }> {
  const allowed = INPUTS.flat + INPUTS.aPiece * result.pieces + (INPUTS.aSecond * result.time) / 1000;
  const most = Math.min(INPUTS.most, allowed);
  const entries: LogEntry[] = [];
  const entryEnd = /[^\d]|$/g;
  let time = 0 - setup.countdown;
  for (let at = 0; at < text.length && time <= result.time; yield) {
    entryEnd.lastIndex = Math.min(text.length, at + CHUNK);
    const end = (entryEnd.exec(text)?.index ?? text.length) + 1;
    const part = parseLog(text.slice(at, end), time);
    for (const entry of part.entries) {
      if (entry.time > result.time) break;
      if (entries.length >= most) return { entries, time: entry.time, isCrowded: true };
      entries.push(entry);
    }
    [at, time] = [end, part.time];
  }
  // A log of version 1 runs on to its result.
  return { entries, time: Math.max(time, logs[0][0].time), isCrowded: false };
}

/** Stops a game as soon as it has more pieces than it says. */
class StatedLimit extends WorkLimit {
  readonly #pieces: number;

  constructor(log: Log, pieces: number) {
    super([log]);
    this.#pieces = pieces;
  }

  override advance(game: Game, until: number): void {
    super.advance(game, isIdle(game) ? until : Math.min(until, game.time + CLOCK_STEP_MS));
    if (game.pieces > this.#pieces) throw replayProblem.falseResult('pieces', String(this.#pieces), `${game.pieces}+`);
  }
}

/** As `replayText`, with pauses, and without a string for each input all at once. */
export function* writingSolo({ setup, result, logs: [[{ entries, time }]] }: Replay): Steps<string> {
  let text = '';
  let last = 0 - setup.countdown;
  for (let at = 0; at < entries.length; at += CHUNK, yield) {
    const part = entries.slice(at, at + CHUNK);
    text += makeEntries(part, last);
    last = part[part.length - 1].time;
  }
  return `${JSON.stringify({ ...makeReplay({ setup, result, logs: [] }), logs: [[`${text}${time - last || ''}`]] })}\n`;
}
