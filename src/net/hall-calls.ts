import * as v from 'valibot';
import { wholeNumber } from '../data/validate.ts';
import { MAX_SEED } from '../engine/random.ts';
import { MODE_NAMES } from '../modes/mode.ts';
import { DateSchema } from '../records/entry.ts';
import { DeletedGameSchema } from '../records/players.ts';
import { randomSecret } from '../records/secret.ts';
import { TableSchema } from '../records/table.ts';
import { count, ResultSchema } from '../replay/schema.ts';
import { askHost } from './api.ts';
import { caller, id, nothing, text } from './call-parts.ts';
import { CLASS_CALLS } from './class-calls.ts';
import { SecretSchema } from './messages.ts';
import { TOURNAMENT_CALLS } from './tournament-calls.ts';

// All that can be asked of a host's hall of fame. Each call is a POST to `api/hall/NAME`.

export const HALL_LIMITS = {
  replayMegabytes: 5,
  rows: 200,
  tables: 500,
  titleLength: 60,
  contestDays: 366,
  deletions: 5,
  tries: 99,
} as const;
/** The host may have other replays to play through first. */
const SUBMIT_TIMEOUT_MS = 60_000;

/** A player's best game in a ranking. It has what `present/hall.ts` needs of an entry. */
const RowSchema = v.object({
  /** Equal results share a place, but each row has its own `position`. Both count from 1. */
  place: count,
  position: count,
  id,
  player: id,
  name: v.string(),
  /** Given if another player in the ranking has the same name. */
  tag: v.optional(v.string()),
  /** In a closed contest, the row of a player who has since been removed. It has no name and no replay. */
  isRemoved: v.optional(v.boolean()),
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
  /** What removing the player would take, counted only for the player themselves. */
  holdings: v.optional(v.object({ games: count, openContests: count, closedContests: count })),
  /** The latest first. `players` are those who are listed, by place. */
  matches: v.array(
    v.object({
      date: DateSchema,
      place: count,
      ratingChange: v.number(),
      players: v.array(v.object({ id, name: v.string(), place: count })),
    }),
  ),
});

const LadderRowSchema = v.object({ place: count, player: id, name: v.string(), rating: v.number(), battles: count });

const contestOptions = {
  title: text,
  /** For `parseRules`. */
  rules: v.unknown(),
  mode: v.picklist(MODE_NAMES.filter((name) => name !== 'daily')),
  /** `null` if the host deals fresh pieces for each try. */
  seed: v.nullable(wholeNumber(0, MAX_SEED)),
  closesAt: DateSchema,
  /** The id of the one class that may play. */
  forClass: v.optional(id),
  /** How many tries each player has. */
  tries: v.optional(wholeNumber(1, HALL_LIMITS.tries)),
};
/** `closesIn` is by the host's clock, and 0 once it has closed. */
const ContestSchema = v.object({
  id,
  ...contestOptions,
  closesIn: count,
  isYours: v.boolean(),
  /** Why the one who asks may not play, if they may not. */
  barred: v.optional(v.picklist(['notInClass', 'removedFromContest', 'noTriesLeft'])),
  triesLeft: v.optional(count),
  /** For its maker: the pupils of its class who have no result in it. */
  absent: v.optional(v.array(v.object({ number: v.string(), name: v.string() }))),
});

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
  /** A contest's game ranks only there. `best` is the player's row afterwards, which may be another game.
   * Sending a game to the hall is consent to be listed, unless it is sent `onlyIfListed`. */
  submit: {
    request: v.object({
      ...caller,
      replay: v.unknown(),
      contest: v.optional(id),
      onlyIfListed: v.optional(v.boolean()),
    }),
    answer: v.object({ id, isNew: v.boolean(), best: v.nullable(RowSchema), players: count }),
  },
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
  replay: {
    request: v.object({ id, secret: v.optional(SecretSchema) }),
    answer: v.object({ text: v.string(), name: v.string(), date: DateSchema }),
  },
  /** The listed players who have a rating, highest first. `own` is the caller's row, if they are one of them. */
  ladder: {
    request: v.object({ rows: wholeNumber(1, HALL_LIMITS.rows), secret: v.optional(SecretSchema) }),
    answer: v.object({ players: count, rows: v.array(LadderRowSchema), own: v.nullable(LadderRowSchema) }),
  },
  player: { request: v.object({ id }), answer: PlayerPageSchema },
  /** `null` if the host does not know the caller. */
  me: { request: v.object(caller), answer: v.object({ page: v.nullable(PlayerPageSchema) }) },
  /**
   * Tells the host what has changed on a device, and learns what has changed on others. The host decides: it ignores the
   * changes of a device that does not know of the player's latest removal.
   */
  sync: {
    request: v.object({
      ...caller,
      isListed: v.nullable(v.boolean()),
      changed: v.pipe(v.array(v.picklist(['name', 'listed'])), v.maxLength(2)),
      removedAt: count,
      syncedAt: count,
      deleted: v.pipe(v.array(DeletedGameSchema), v.maxLength(HALL_LIMITS.deletions)),
      /** The match of the answer before, which the device has now stored. */
      storedMatch: v.optional(id),
    }),
    answer: v.object({
      /** `null` if the host does not know the player. */
      player: v.nullable(v.object({ name: v.string(), isListed: v.nullable(v.boolean()), removedAt: count })),
      now: count,
      /** The ids of the games that were deleted since `syncedAt`. */
      deleted: v.array(v.string()),
      /** A room's match that ended while the player was away. */
      match: v.nullable(
        v.object({ id, date: DateSchema, seat: count, replay: v.unknown(), players: v.array(v.nullable(id)) }),
      ),
    }),
  },
  /** Removes the caller, with their games, rating and matches. */
  leave: { request: v.object(caller), answer: v.object({ removedAt: count }) },
  /** Makes a code with which another device can `claim` to be this player, once. */
  carry: { request: v.object(caller), answer: v.object({ code: v.string(), minutes: count }) },
  /** Makes a new secret mean the player whose code this is: one from `carry`, or that of a `slip`. */
  claim: {
    request: v.object({ secret: SecretSchema, code: text }),
    answer: v.object({ id, name: v.string(), slip: v.optional(v.picklist(['pupil', 'teacher'])) }),
  },
  newContest: { request: v.object({ ...caller, ...contestOptions }), answer: ContestSchema },
  contest: { request: v.object({ secret: v.optional(SecretSchema), id }), answer: ContestSchema },
  /** Those that this player has made or played in, the latest to close first. */
  myContests: { request: v.object({ secret: SecretSchema }), answer: v.array(ContestSchema) },
  /** The seed of one try, for this player alone. The try's time runs from now. */
  startTry: { request: v.object({ secret: SecretSchema, id }), answer: v.object({ seed: wholeNumber(0, MAX_SEED) }) },
  closeContest: { request: v.object({ secret: SecretSchema, id }), answer: ContestSchema },
  /** Extends a contest, or opens it again. */
  moveClosing: { request: v.object({ secret: SecretSchema, id, closesAt: DateSchema }), answer: ContestSchema },
  /** Takes a player's games out of a contest, which takes no more of theirs. */
  removeFromContest: { request: v.object({ secret: SecretSchema, id, player: id }), answer: nothing },

  ...CLASS_CALLS,
  ...TOURNAMENT_CALLS,
} as const;

export type HallCall = keyof typeof HALL_CALLS;
export type HallRequest<Call extends HallCall> = v.InferOutput<(typeof HALL_CALLS)[Call]['request']>;
export type HallAnswer<Call extends HallCall> = v.InferOutput<(typeof HALL_CALLS)[Call]['answer']>;
export type HallRow = v.InferOutput<typeof RowSchema>;
export type LadderRow = v.InferOutput<typeof LadderRowSchema>;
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
