import type { VersusWords } from '../i18n/versus.ts';
import { isFinal } from '../match/result.ts';
import { standingsOf } from '../match/standings.ts';
import type { Setup } from '../modes/setup.ts';
import type { Accuracies } from '../records/accuracy.ts';
import type { Entry } from '../records/entry.ts';
import { type Owner, withTags } from '../records/name.ts';
import { MOST_SEATS_SCORED, matchKey, type Opponents } from '../records/opponents.ts';
import { bestsOf } from '../records/standing.ts';
import { seatNames } from './match-figures.ts';

// What one player's games add up to.

const WEEKS = 12;
/** A rate over fewer pieces says nothing of a player. */
const LEAST_PIECES = 10;

/** The best in each rule set and mode, the latest first. Dailies share a row, and a chosen seed has none. */
export function personalBests(entries: readonly Entry[]): Entry[] {
  const open = entries.filter(({ table }) => table.seed === null || table.day !== null);
  return bestsOf(open, ({ fingerprint, mode }) => `${fingerprint}/${mode}`).sort((a, b) => b.date - a.date);
}

export type Measure = 'speed' | 'attack' | 'accuracy';

/** The middle game of a week by each measure, or `null` if no game had it. */
export type Week = { readonly monday: number } & Readonly<Record<Measure, number | null>>;

/** A result has no seat's own time, so only the rounds count in which the player's board ran to the end. */
function ratesOf({ result, table }: Entry): { speed?: number; attack?: number } {
  const { rounds } = result;
  const whole = rounds?.filter(({ places }) => table.mode === 'versus' && (places.length === 2 || places[0] === 1));
  const sum = (parts: readonly number[]): number => parts.reduce((a, b) => a + b, 0);
  const pieces = whole ? sum(whole.map((round) => round.pieces[0])) : result.pieces;
  const time = whole ? sum(whole.map((round) => round.time)) : result.time;
  if (pieces < LEAST_PIECES || time <= 0) return {};
  return {
    speed: (1000 * pieces) / time,
    attack: whole && (60_000 * sum(whole.map(({ attack }) => attack[0]))) / time,
  };
}

function median(values: readonly (number | undefined)[]): number | null {
  const sorted = values.filter((value) => value !== undefined).sort((a, b) => a - b);
  return sorted.length > 0 ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : null;
}

/** The latest weeks, oldest first. Each starts on a Monday in the player's own time zone. */
export function weeksOf(entries: readonly Entry[], accuracies: Accuracies, now: number): Week[] {
  const today = new Date(now);
  const mondayOf = (week: number): number =>
    new Date(
      today.getFullYear(),
      today.getMonth(),
      today.getDate() - ((today.getDay() + 6) % 7) - 7 * (WEEKS - 1 - week),
    ).getTime();
  return Array.from({ length: WEEKS }, (_, week) => {
    const [monday, end] = [mondayOf(week), mondayOf(week + 1)];
    const games = entries.filter(({ date }) => date >= monday && date < end);
    const rates = games.map(ratesOf);
    return {
      monday,
      speed: median(rates.map(({ speed }) => speed)),
      attack: median(rates.map(({ attack }) => attack)),
      accuracy: median(games.map(({ id }) => accuracies.get(id))),
    };
  });
}

export type LineUp = Pick<Setup, 'seed' | 'seats'>;

/** `player` is missing for a computer. */
export interface Score extends Owner {
  wins: number;
  losses: number;
}

/** Whether a game is a match that counts in the scores against its players. */
export function isScored({ result }: Entry): boolean {
  return isFinal(result) && (result.rounds?.at(0)?.places.length ?? Number.POSITIVE_INFINITY) <= MOST_SEATS_SCORED;
}

/**
 * The matches in which the player finished above and below each opponent, the latest opponent first. A person is known
 * only by the id that a host gave, so a guest at this keyboard has no row. A computer is known by its level.
 */
export function scoresAgainst(
  entries: readonly Entry[],
  lineUps: ReadonlyMap<string, LineUp>,
  opponents: Opponents,
  words: VersusWords,
): Score[] {
  const scores = new Map<string, Score>();
  for (const { id, player: own = '', result } of entries.filter(isScored).sort((a, b) => b.date - a.date)) {
    const lineUp = lineUps.get(id);
    if (!lineUp) continue;
    const ids = opponents.get(matchKey(own, lineUp.seed));
    const standings = standingsOf(lineUp, result.rounds ?? [], result.winner ?? null);
    const ownPlace = standings.find(({ seat }) => seat === 0)?.place ?? 0;
    for (const { seat, place } of standings) {
      const [player, other] = [ids?.[seat] ?? undefined, lineUp.seats[seat]];
      if (place === ownPlace || player === own || (!player && other.bot === null)) continue;
      const name = player ? (other.name ?? '') : seatNames({ seats: [other] }, words)[0];
      const key = player ?? `computer/${name}`;
      const score = scores.get(key) ?? { player, name, wins: 0, losses: 0 };
      score[place > ownPlace ? 'wins' : 'losses']++;
      scores.set(key, score);
    }
  }
  return withTags([...scores.values()]);
}
