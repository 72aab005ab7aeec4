/** What a replay may hold. Ten hours of fast play come to about 700,000 inputs and 3 MB. */
export const REPLAY_LIMITS = { hours: 100, inputs: 4_000_000, megabytes: 20 } as const;

export const LONGEST_GAME_MS = REPLAY_LIMITS.hours * 3_600_000;
