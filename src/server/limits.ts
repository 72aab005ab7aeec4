import { BATTLE_LAG_MS } from '../net/messages.ts';

/** What a host allows. Real play never comes near these, even with a hundred players behind one address. */
export const LIMITS = {
  /** How far a board may fall behind the host's clock, and how long it may leave an attack untaken. */
  lagMs: BATTLE_LAG_MS,
  /** How far it may seem to be ahead, since a client can only estimate that clock. */
  leadMs: 400,
  /** How long a seat waits for a dropped link. */
  awayMs: 30_000,
  roundMs: 30 * 60_000,
  /** A match ends after this many draws, since players who do nothing would draw for ever. */
  drawsInARow: 3,
  entriesASecond: 150,
  /** Logs that break the rules, in one match, before their sender is dropped. */
  faults: 8,
  spectators: 100,
  messageBytes: 16_000,
  messages: { burst: 1000, aSecond: 200 },
  /** Messages that others hear of, such as being ready or saying a phrase. Those past the limit are ignored. */
  lobbyMessages: { burst: 120, aSecond: 10 },
  phrases: { burst: 3, aSecond: 0.5 },
  /** Bytes that may wait for a client that does not read. */
  backlogBytes: 16_000_000,
  /** How long a socket has to finish its handshake. Until then, all that it is sent is held in memory. */
  handshakeMs: 10_000,
  /** For one process. */
  rooms: 2000,
  connections: { aProcess: 5000, anAddress: 600, aPlayer: 200 },
  /** Past their first few, a player gets a computer seat only while the process has fewer than `beyondFirstFew`. */
  computers: { aProcess: 200, anAddress: 180, firstFew: 3, beyondFirstFew: 120 },
  joinsAMinute: { aPlayer: 240, anAddress: 1800 },
  newRoomsAMinute: { aPlayer: 60, anAddress: 300 },
  /** In a minute. Past its limit, an address has one code answered every `slowedMs`. */
  wrongCodes: { aPlayer: 10, anAddress: 100, slowedMs: 200, longestWaitMs: 5000 },
  /** Screens that show a contest's standings. */
  followers: { aPlayer: 10, anAddress: 2000, aProcess: 5000 },
  hall: {
    /** A replay has a few hundred. */
    jsonValues: 10_000,
    /** Calls that are being read or answered: their number, and the bytes of those that are not short. */
    shortBytes: 30_000,
    calls: { aProcess: 2400, anAddress: 1200 },
    longBytes: { aProcess: 30_000_000, anAddress: 20_000_000 },
    /** In each of the thread's queues. */
    waiting: 300,
    /** The rest are for a minute. */
    callsAPlayer: 6000,
    /** Past this much of the thread's time, long replays are refused. */
    workMs: { aPlayer: 15_000, anAddress: 45_000 },
    /** New contests, classes and tournaments, entries, removals, and codes made or tried. */
    changes: { aPlayer: 30, anAddress: 600 },
    /** Tries started, and new names or consent. */
    tries: { aPlayer: 300, anAddress: 12_000 },
    /** Those that are stored. */
    games: { aPlayer: 300, anAddress: 6000 },
    longGameBytes: { aPlayer: 10_000_000, anAddress: 30_000_000 },
  },
} as const;
