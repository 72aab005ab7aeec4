import * as v from 'valibot';
import { wholeNumber } from '../data/validate.ts';
import { MAX_SEED } from '../engine/random.ts';
import { MODE_NAMES } from '../modes/mode.ts';
import { DateSchema } from '../records/entry.ts';
import { TableSchema } from '../records/table.ts';
import { count, ResultSchema } from '../replay/schema.ts';
import { askHost } from './api.ts';
import { randomSecret } from './code.ts';
import { SecretSchema } from './messages.ts';

// All that can be asked of a host's hall of fame. Each call is a POST to `api/hall/NAME`.

export const HALL_LIMITS = { replayMegabytes: 5, rows: 200, tables: 500, titleLength: 60, contestDays: 366 } as const;
/** The host may have other replays to play through first. */
const SUBMIT_TIMEOUT_MS = 60_000;

const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const text = v.pipe(v.string(), v.maxLength(200));
const nothing = v.object({});

/** A player is a device's secret and a name, so people who share a device stay apart. */
const caller = { secret: SecretSchema, name: text };
export type Caller = v.InferOutput<v.ObjectSchema<typeof caller, undefined>>;

/** A player's best game in a ranking. It has what `present/hall.ts` needs of an entry. */
const RowSchema = v.object({
  /** Equal results share a place, but each row has its own `position`. Both count from 1. */
  place: count,
  position: count,
  id,
  player: id,
  name: v.string(),
  /** When the host received it. */
  date: DateSchema,
  table: TableSchema,
  rankValues: v.array(v.number()),
  result: ResultSchema,
  splits: v.array(v.number()),
});

const PlayerPageSchema = v.object({
  id,
  name: v.string(),
  /** `null` before a first rated battle. */
  rating: v.nullable(v.number()),
  battles: count,
  bests: v.array(RowSchema),
  /** The latest first. `players` are those who are still on the host, by place. */
  matches: v.array(
    v.object({
      date: DateSchema,
      place: count,
      ratingChange: v.number(),
      players: v.array(v.object({ id, name: v.string(), place: count })),
    }),
  ),
});

const contestOptions = {
  title: text,
  /** For `parseRules`. */
  rules: v.unknown(),
  mode: v.picklist(MODE_NAMES.filter((name) => name !== 'daily')),
  /** `null` if the host deals fresh pieces for each try. */
  seed: v.nullable(wholeNumber(0, MAX_SEED)),
  closesAt: DateSchema,
};
/** `closesIn` is by the host's clock, and 0 once it has closed. */
const ContestSchema = v.object({ id, ...contestOptions, closesIn: count, isYours: v.boolean() });

const RankingSchema = v.union([
  v.object({ table: TableSchema, period: v.picklist(['all', 'week']) }),
  v.object({ contest: id }),
]);

const StandingsSchema = v.object({
  players: count,
  rows: v.array(RowSchema),
  next: v.nullable(v.string()),
  you: v.nullable(id),
  around: v.array(RowSchema),
});

/** Following a contest is no call: its answer goes on, with a line for each change. */
export const FOLLOW_PATH = 'api/hall/follow';
export const FollowSchema = v.object({ ...caller, id, rows: wholeNumber(1, HALL_LIMITS.rows) });
/** `around` has the follower's own row, if that is not among `rows`. */
export const ContestViewSchema = v.object({ contest: ContestSchema, standings: StandingsSchema });
/** Well within the minute after which a proxy gives up on a silent answer. */
export const HEARTBEAT_MS = 20_000;

export const HALL_CALLS = {
  /** A contest's game ranks only there. `best` is the player's row afterwards, which may be another game. */
  submit: {
    request: v.object({ ...caller, replay: v.unknown(), contest: v.optional(id) }),
    answer: v.object({ id, isNew: v.boolean(), best: v.nullable(RowSchema), players: count }),
  },
  /** Within an hour, takes back a game of the caller's that went under the wrong name. It may then be sent again. */
  withdraw: { request: v.object({ ...caller, id }), answer: nothing },
  /**
   * Tables, each with its first rows. With no `after`, they are the menus' own and then those with the most players, in
   * the menus' order. To get every table, ask with `null`, and then with the last of each answer.
   */
  tables: {
    request: v.object({ rows: wholeNumber(0, 10), after: v.optional(v.nullable(TableSchema)) }),
    answer: v.array(v.object({ table: TableSchema, rows: v.array(RowSchema) })),
  },
  /** `after` is the `next` of the page before. `around` is the caller's own row, with two on either side. */
  standings: {
    request: v.object({
      ranking: RankingSchema,
      rows: wholeNumber(1, HALL_LIMITS.rows),
      after: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{0,200}$/))),
      caller: v.optional(v.object(caller)),
    }),
    answer: StandingsSchema,
  },
  /** The text of a replay file. While a Daily or a contest on fixed pieces is open, only its player and the maker get it. */
  replay: { request: v.object({ id, secret: v.optional(SecretSchema) }), answer: v.string() },
  player: { request: v.object({ id }), answer: PlayerPageSchema },
  /** `null` if the host does not know the caller. */
  me: { request: v.object(caller), answer: v.object({ page: v.nullable(PlayerPageSchema) }) },
  /** If this device has a player of the new name, the two become one. */
  rename: { request: v.object({ ...caller, newName: text }), answer: nothing },
  /** Removes the caller, with their games, rating and matches. */
  leave: { request: v.object(caller), answer: nothing },
  /** Makes a code with which another device can `claim` to be this player, once. */
  carry: { request: v.object(caller), answer: v.object({ code: v.string(), minutes: count }) },
  /** The device must use the name in the answer from then on. */
  claim: { request: v.object({ secret: SecretSchema, code: text }), answer: v.object({ name: v.string() }) },
  newContest: { request: v.object({ ...caller, ...contestOptions }), answer: ContestSchema },
  contest: { request: v.object({ secret: v.optional(SecretSchema), id }), answer: ContestSchema },
  /** Those that this device has made or played in, the latest to close first. */
  myContests: { request: v.object({ secret: SecretSchema }), answer: v.array(ContestSchema) },
  /** The seed of one try, for this device alone. The try's time runs from now. */
  startTry: { request: v.object({ secret: SecretSchema, id }), answer: v.object({ seed: wholeNumber(0, MAX_SEED) }) },
  closeContest: { request: v.object({ secret: SecretSchema, id }), answer: ContestSchema },
  /** Takes a player's games out of a contest. */
  removeFromContest: { request: v.object({ secret: SecretSchema, id, player: id }), answer: nothing },
} as const;

export type HallCall = keyof typeof HALL_CALLS;
export type HallRequest<Call extends HallCall> = v.InferOutput<(typeof HALL_CALLS)[Call]['request']>;
export type HallAnswer<Call extends HallCall> = v.InferOutput<(typeof HALL_CALLS)[Call]['answer']>;
export type HallRow = v.InferOutput<typeof RowSchema>;
export type PlayerPage = v.InferOutput<typeof PlayerPageSchema>;
export type Contest = v.InferOutput<typeof ContestSchema>;
export type FollowRequest = v.InferOutput<typeof FollowSchema>;
export type ContestView = v.InferOutput<typeof ContestViewSchema>;

/** Whether the one who asked for this contest may watch only their own games in it. */
export function withholdsReplays({ seed, closesIn, isYours }: Contest): boolean {
  return seed !== null && closesIn > 0 && !isYours;
}

/** Tells this page or command from others at its address, in calls that name no player. */
const visitor = randomSecret();

/** Any failure is an `InputError`, whose `code` is the host's refusal if it gave one. */
export function askHall<Call extends HallCall>(
  host: string,
  call: Call,
  request: HallRequest<Call>,
): Promise<HallAnswer<Call>> {
  const { answer } = HALL_CALLS[call];
  return askHost(
    host,
    `api/hall/${call}`,
    answer,
    { visitor, ...request },
    call === 'submit' ? SUBMIT_TIMEOUT_MS : undefined,
  );
}

/** Standings of any number of rows, over as many pages as that takes. */
export async function loadStandings(host: string, request: HallRequest<'standings'>): Promise<HallAnswer<'standings'>> {
  const ask = (rows: number, after?: string) =>
    askHall(host, 'standings', { ...request, rows: Math.min(rows, HALL_LIMITS.rows), after });
  const standings = await ask(request.rows, request.after);
  while (standings.next !== null && standings.rows.length < request.rows) {
    const { rows, next } = await ask(request.rows - standings.rows.length, standings.next);
    standings.rows.push(...rows);
    standings.next = next;
  }
  return standings;
}
