import * as v from 'valibot';
import { MAX_SEED } from '../engine/random.ts';
import {
  bySide,
  type Match,
  type MatchInput,
  type MatchSetup,
  playMatch,
  type RoundResult,
  SIDES,
  type Side,
  winnerOf,
} from '../modes/match.ts';
import { LEVELS, MOST_ROUNDS_TO_WIN, type Opponent } from '../modes/opponent.ts';
import { canonicalJson } from '../rules/built-in.ts';
import { HandlingSchema } from '../rules/handling.ts';
import { parseRules } from '../rules/schema.ts';
import { checkFormat, validate, wholeNumber } from '../rules/validate.ts';
import { within } from '../words/problem.ts';
import { replayProblem } from '../words/problems/replay.ts';
import { makeInputs, parseInputs } from './inputs.ts';

const FORMAT = 'fangkuai-match';
const VERSION = 1;
const LONGEST_MATCH_HOURS = 10;

export interface MatchResult {
  /** `null` if the players left before the end. */
  readonly winner: Side | null;
  readonly time: number;
  readonly rounds: readonly RoundResult[];
}

/** All that fixes a match, and what it is said to come to. */
export interface MatchReplay {
  readonly setup: MatchSetup;
  /** A label for viewers. The match plays the same whoever made its inputs. */
  readonly opponent: Opponent;
  readonly inputs: readonly MatchInput[];
  readonly result: MatchResult;
}

export interface MatchMismatch {
  /** `winner`, `time` or, for example, `rounds[2]`. */
  readonly figure: string;
  readonly stated: unknown;
  readonly real: unknown;
}

function resultOf(match: Match): MatchResult {
  return { winner: winnerOf(match), time: match.time, rounds: match.results };
}

/** A match session has both `match` and `inputs`. */
export function matchReplayOf(
  { match, inputs }: { readonly match: Match; readonly inputs: readonly MatchInput[] },
  opponent: Opponent,
): MatchReplay {
  return { setup: match.setup, opponent, inputs, result: resultOf(match) };
}

/** The figures in which the stated result differs from the real one. None means that it is true. */
export function verifyMatch({ setup, inputs, result }: MatchReplay): MatchMismatch[] {
  const real = resultOf(playMatch(setup, inputs, result.time));
  const rounds = Array.from({ length: Math.max(result.rounds.length, real.rounds.length) }, (_, index) => ({
    figure: `rounds[${index}]`,
    stated: result.rounds[index] ?? null,
    real: real.rounds[index] ?? null,
  }));
  return [
    { figure: 'winner', stated: result.winner, real: real.winner },
    { figure: 'time', stated: result.time, real: real.time },
    ...rounds,
  ].filter((figure) => canonicalJson(figure.stated) !== canonicalJson(figure.real));
}

/** The replay, or an error if its stated result is false. */
export function checkMatchResult(replay: MatchReplay): MatchReplay {
  const [mismatch] = verifyMatch(replay);
  if (!mismatch) return replay;
  throw replayProblem.falseResult(mismatch.figure, JSON.stringify(mismatch.stated), JSON.stringify(mismatch.real));
}

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const counts = v.strictTuple([count, count]);

const MatchReplaySchema = v.object({
  opponent: v.picklist([...LEVELS, 'person']),
  result: v.strictObject({
    winner: v.nullable(v.picklist(SIDES)),
    time: count,
    rounds: v.array(
      v.strictObject({ outcome: v.picklist([...SIDES, 'draw']), time: count, pieces: counts, attack: counts }),
    ),
  }),
  setup: v.strictObject({
    seed: wholeNumber(0, MAX_SEED),
    firstTo: wholeNumber(1, MOST_ROUNDS_TO_WIN),
    handling: v.strictTuple([HandlingSchema, HandlingSchema]),
    rules: v.unknown(),
  }),
  inputs: v.strictTuple([v.string(), v.string()]),
});

/** Tells a match's file from a single game's, for the places that open either. */
export function isMatchJson(json: unknown): boolean {
  return v.is(v.object({ format: v.literal(FORMAT) }), json);
}

/** Checks the form and the limits. Whether the result is true is for `verifyMatch` to say. */
export function parseMatchReplay(json: unknown): MatchReplay {
  checkFormat(json, FORMAT, VERSION);
  const { opponent, result, setup, inputs } = validate(MatchReplaySchema, json);
  if (result.time > LONGEST_MATCH_HOURS * 3_600_000) throw replayProblem.tooLong(LONGEST_MATCH_HOURS);
  const rules = within('setup.rules', () => parseRules(setup.rules));
  const merged = SIDES.flatMap((side) =>
    within(`inputs[${side}]`, () => parseInputs(inputs[side], 0)).map((input) => ({ side, ...input })),
  ).sort((a, b) => a.time - b.time);
  return { setup: { ...setup, rules }, opponent, inputs: merged, result };
}

/** A match file's text. */
export function matchReplayText({ setup, opponent, inputs, result }: MatchReplay): string {
  const texts = bySide((side) =>
    makeInputs(
      inputs.filter((input) => input.side === side),
      0,
    ),
  );
  return `${JSON.stringify({ format: FORMAT, version: VERSION, opponent, result, setup, inputs: texts })}\n`;
}
