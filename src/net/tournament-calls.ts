import * as v from 'valibot';
import { wholeNumber } from '../data/validate.ts';
import { count } from '../replay/schema.ts';
import { FORMATS } from '../tournament/state.ts';
import { caller, id, nothing, text } from './call-parts.ts';
import { SecretSchema as secret } from './messages.ts';

export const MOST_HOSTED_ENTRANTS = 128;
/** How long a player who has come to a match waits for the other. */
export const NO_SHOW_MS = 180_000;

const two = <Item extends v.GenericSchema>(item: Item): v.TupleSchema<[Item, Item], undefined> => v.tuple([item, item]);
const place = { round: count, index: count };
const ResultSchema = v.object({ wins: two(wholeNumber(0, 99)), forfeits: v.optional(two(v.boolean())) });

const MatchSchema = v.object({
  ...place,
  players: two(v.nullable(id)),
  isBye: v.boolean(),
  result: v.nullable(ResultSchema),
  winner: v.nullable(id),
  /** The code of its room, while it is being played. */
  room: v.optional(v.string()),
  /** For the `replay` call, once it has been played. */
  replay: v.optional(id),
});

const ViewSchema = v.object({
  /** Goes up with every change. */
  revision: count,
  title: v.string(),
  format: v.picklist(FORMATS),
  /** For `parseOptions`. */
  options: v.unknown(),
  status: v.picklist(['open', 'playing', 'finished']),
  isYours: v.boolean(),
  you: v.nullable(id),
  /** Best first. A player who has been removed from the host has no name. */
  entrants: v.array(
    v.object({
      player: id,
      name: v.string(),
      place: count,
      points: v.number(),
      wins: count,
      losses: count,
      isWithdrawn: v.boolean(),
    }),
  ),
  rounds: count,
  /** All of a knockout's, and otherwise those of one round. */
  matches: v.array(MatchSchema),
  /** The match that the one who asks should go to now. `turn` tells it from an earlier playing of the same match. */
  next: v.nullable(v.object({ ...place, turn: v.string() })),
  /** The rooms of the asker's matches that still have to be decided. */
  yourRooms: v.array(v.string()),
});

export type TournamentView = v.InferOutput<typeof ViewSchema>;
export type TournamentMatch = v.InferOutput<typeof MatchSchema>;

export const TOURNAMENT_CALLS = {
  newTournament: {
    request: v.object({
      ...caller,
      title: text,
      format: v.picklist(FORMATS),
      swissRounds: v.nullable(wholeNumber(1, 20)),
      options: v.unknown(),
    }),
    answer: v.object({ id }),
  },
  /** Those that the player has made or entered, the latest first. */
  myTournaments: { request: v.object({ secret }), answer: v.array(v.object({ id, title: v.string() })) },
  /** `view` is `null` if the revision is still the `known` one. With no `round`, it has the one in play. */
  tournament: {
    request: v.object({ secret, id, known: v.optional(count), round: v.optional(count) }),
    answer: v.object({ view: v.nullable(ViewSchema) }),
  },
  enterTournament: { request: v.object({ ...caller, id }), answer: nothing },
  /** A player may withdraw themselves, and come back. One whom the organiser withdraws stays out. */
  withdrawEntrant: { request: v.object({ secret, id, player: id }), answer: nothing },
  // The rest are for the organiser alone.
  startTournament: { request: v.object({ secret, id }), answer: nothing },
  /** With `null`, the match is played again. `players` are those whom the organiser saw in it. */
  setResult: {
    request: v.object({ secret, id, ...place, players: two(v.nullable(id)), result: v.nullable(ResultSchema) }),
    answer: nothing,
  },
} as const;
