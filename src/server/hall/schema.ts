import type { Kysely } from 'kysely';
import type { Versioned } from '../../node/migrate.ts';

// Only SQL that SQLite and PostgreSQL share. Times are milliseconds since 1970, and `data` is JSON.

export interface HallTables extends Versioned {
  /** `mu` and `sigma` are openskill's. `listed` is 1, 0, or `null` if they have not said. A removed player's row is blank. */
  players: {
    id: string;
    name: string;
    mu: number;
    sigma: number;
    battles: number;
    listed: number | null;
    removed: number;
    /** When they last said no. */
    refused: number;
  };
  /** `device` is the hash of a secret. A player has one for each device that they have claimed a code on. */
  secrets: { device: string; player: string };
  /** Up to version 3, a player was a name on a device. A backup of such a database still has this table. */
  devices: { device: string; name_key: string; player: string };
  /** Games that a player has deleted, by the ids that their devices know them by. */
  deleted: { player: string; game: string; date: number };
  /** A room's match that a player did not see the end of. Its names are in `seats`, so that one can be erased. */
  matches: { id: string; date: number; data: string };
  seats: { id: string; seat: number; device: string; name: string; waiting: number };
  /** Codes that carry a player to another device, by their hashes. */
  codes: { code: string; player: string; expires: number };
  /** A game is in one `ranking`, and maybe in that of its `week` too. A contest's game has the `name` that it is shown under. */
  games: {
    id: string;
    player: string;
    ranking: string;
    week: string | null;
    rank_key: string;
    data: string;
    name: string | null;
  };
  replays: { id: string; data: string };
  /** Every game ever ranked, removed ones too. */
  known: { id: string };
  tables: { ranking: string; played: number; data: string };
  /** See `ranking.ts`. */
  bests: { ranking: string; rank_key: string; player: string; game: string };
  spans: { ranking: string; first_key: string; size: number };
  /** A row for each player of each rated battle. */
  battles: { id: string; player: string; date: number; place: number; rating_change: number };
  contests: { id: string; maker: string; closes: number; data: string; class: string | null };
  /** A game's first placements, by which a copy of it is known. See `records/placements.ts`. */
  placements: { id: string; seed: number; text: string };
  /** The seeds that were dealt for contests with fresh pieces, and have yet to come back as games. `device` is the player's id. */
  tries: { contest: string; device: string; seed: number; started: number; expires: number };
  /** How a player stands in a contest that limits tries, or that has removed them. */
  entrants: { contest: string; player: string; tries: number; removed: number };
  /** A `code` signs its teacher or pupil in. It is kept as it is, so that slips can be printed again. */
  classes: { id: string; teacher: string; title: string; code: string };
  pupils: { player: string; class: string; position: number; number: string; code: string };
  /** `data` is a `HostedTournament`. */
  tournaments: { id: string; maker: string; made: number; revision: number; data: string };
  /** The replay of a tournament's match. Its seats have no names, which come from `players`, a JSON list of ids. */
  tournament_matches: { id: string; date: number; players: string; data: string };
}

export type HallSql = Kysely<HallTables>;
export type TableName = Exclude<keyof HallTables, keyof Versioned>;

export const PRIMARY_KEYS: { readonly [Name in TableName]: readonly (keyof HallTables[Name] & string)[] } = {
  players: ['id'],
  devices: ['device', 'name_key'],
  secrets: ['device'],
  deleted: ['player', 'game'],
  matches: ['id'],
  seats: ['id', 'seat'],
  codes: ['code'],
  games: ['id'],
  replays: ['id'],
  known: ['id'],
  tables: ['ranking'],
  bests: ['ranking', 'rank_key'],
  spans: ['ranking', 'first_key'],
  battles: ['id', 'player'],
  contests: ['id'],
  placements: ['id'],
  tries: ['contest', 'device', 'seed'],
  entrants: ['contest', 'player'],
  classes: ['id'],
  pupils: ['player'],
  tournaments: ['id'],
  tournament_matches: ['id'],
};
