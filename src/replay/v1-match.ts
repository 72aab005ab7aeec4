import * as v from 'valibot';
import { checkFormat, validate, wholeNumber } from '../data/validate.ts';
import { actionsIn, BIT, type Input } from '../engine/action.ts';
import { frameEnd } from '../engine/clock.ts';
import { applyEntry, isInput, type LogEntry } from '../engine/log.ts';
import { MAX_SEED } from '../engine/random.ts';
import { isOver } from '../engine/state.ts';
import { within } from '../i18n/problem.ts';
import { replayProblem } from '../i18n/problems/replay.ts';
import { addRound, createMatch, logOf, nextRoundAt, type Player, type Round } from '../match/match.ts';
import { endRoundIfDecided } from '../match/referee.ts';
import { isMatchOver, matchResultOf } from '../match/result.ts';
import { LEVELS, MOST_ROUNDS_TO_WIN } from '../modes/opponent.ts';
import { createSetup } from '../modes/setup.ts';
import { HandlingSchema } from '../rules/handling.ts';
import { parseRules } from '../rules/schema.ts';
import { REPLAY_LIMITS } from './limits.ts';
import { checkInputCount, countEntries, parseLog } from './log-text.ts';
import type { Replay } from './replay.ts';
import { count, listOf } from './schema.ts';
import type { Steps } from './steps.ts';
import { WorkLimit } from './work.ts';

// `fangkuai-match` has two sides' inputs on one clock through all rounds, and no garbage. So it is played once as it
// was then, both boards a frame at a time, to find when each attack arrived.

export const MATCH_V1_FORMAT = 'fangkuai-match';
const LONGEST_HOURS = 10;
/** Its clock read 0 at the start of the first countdown. */
const COUNTDOWN_MS = 1500;

const counts = v.strictTuple([count, count]);
const RoundSchema = v.strictObject({
  outcome: v.picklist([0, 1, 'draw']),
  time: count,
  pieces: counts,
  attack: counts,
});
const MatchSchema = v.object({
  opponent: v.picklist([...LEVELS, 'person']),
  result: v.strictObject({
    winner: v.nullable(v.picklist([0, 1])),
    time: count,
    rounds: listOf(RoundSchema, 0, REPLAY_LIMITS.rounds),
  }),
  setup: v.strictObject({
    seed: wholeNumber(0, MAX_SEED),
    firstTo: wholeNumber(1, MOST_ROUNDS_TO_WIN),
    handling: v.strictTuple([HandlingSchema, HandlingSchema]),
    rules: v.unknown(),
  }),
  inputs: v.strictTuple([v.string(), v.string()]),
});

/** One side's inputs, how many of them have been read, and the keys that those leave down. */
interface Side {
  readonly inputs: readonly Input[];
  read: number;
  held: number;
}

export function* parsingMatchV1(json: unknown): Steps<Replay> {
  checkFormat(json, MATCH_V1_FORMAT, 1);
  const { opponent, result, setup, inputs } = validate(MatchSchema, json);
  if (result.time > LONGEST_HOURS * 3_600_000) throw replayProblem.tooLong(LONGEST_HOURS);
  checkInputCount(countEntries(inputs.join('')));
  const logs = inputs.map((text, side) => within(`inputs[${side}]`, () => parseLog(text, -COUNTDOWN_MS)));
  const rules = within('setup.rules', () => parseRules(setup.rules));
  const bots = [null, opponent === 'person' ? null : opponent];
  const seats = setup.handling.map((handling, team) => ({ team, handling, bot: bots[team] }));
  const { seed, firstTo } = setup;
  const match = createMatch(
    createSetup(rules, seed, { mode: { kind: 'versus' }, seats, firstTo, countdown: COUNTDOWN_MS }),
  );

  const sides = logs.map(({ entries }): Side => ({ inputs: entries.filter(isInput), read: 0, held: 0 }));
  const limit = new WorkLimit(logs);
  const end = result.time - COUNTDOWN_MS;
  for (let [round] = match.rounds; ; round = addRound(match)) {
    yield* playRound(round, sides, end - round.origin, limit);
    const next = nextRoundAt(round);
    if (next === null || next > end || isMatchOver(match) || match.rounds.length > REPLAY_LIMITS.rounds) break;
    // Inputs of the break only change which keys are down.
    for (const side of sides) readUntil(side, next);
  }

  const real = matchResultOf(match);
  const rounds = result.rounds.map(({ outcome, ...rest }) => ({
    winner: outcome === 'draw' ? null : outcome,
    places: [0, 1].map((side) => (outcome === 1 - side ? 2 : 1)),
    ...rest,
  }));
  return {
    setup: match.setup,
    logs: match.rounds.map(({ players }) => players.map(logOf)),
    result: { ...real, time: isMatchOver(match) ? end : real.time, winner: result.winner, rounds },
  };
}

function* playRound(round: Round, sides: readonly Side[], end: number, limit: WorkLimit): Steps<void> {
  const { players, origin } = round;
  const runTo = ({ game }: Player, time: number): void => {
    while (game.time < time && !isOver(game)) limit.advance(game, time);
  };
  const write = (player: Player, entry: LogEntry): void => {
    runTo(player, entry.time);
    if (isOver(player.game)) return;
    player.entries.push(entry);
    applyEntry(player.game, entry);
  };
  for (const [seat, player] of players.entries()) {
    for (const action of actionsIn(sides[seat].held)) write(player, { time: -COUNTDOWN_MS, action, down: true });
  }
  for (let frame = 0; !round.result; frame++) {
    const time = frameEnd(frame);
    for (const [seat, player] of players.entries()) {
      const due = readUntil(sides[seat], origin + Math.min(time, end + 1));
      for (const input of due) write(player, { ...input, time: input.time - origin });
      runTo(player, Math.min(time, end));
    }
    if (time > end) return;
    for (const [from, player] of players.entries()) {
      const target = players[1 - from];
      const { sent } = player.game.garbage;
      // Attacks made in one frame passed each other, so none counts as crossing.
      const seen = target.game.garbage.sent.length;
      while (player.routed < sent.length) write(target, { time, from, rows: sent[player.routed++], seen });
    }
    endRoundIfDecided(round);
    if (frame % 600 === 0) yield;
  }
}

/** The side's next inputs that come before `time`. */
function readUntil(side: Side, time: number): Input[] {
  const due: Input[] = [];
  while (side.inputs[side.read]?.time < time) due.push(side.inputs[side.read++]);
  for (const { action, down } of due) side.held = down ? side.held | BIT[action] : side.held & ~BIT[action];
  return due;
}
