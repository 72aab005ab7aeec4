import type { Level, Tuning } from './opponent.ts';
import type { Seat, Setup } from './setup.ts';

/** One opponent of the ladder. `attack` is its rows a minute, as `npm run bench ladder` measures them. */
interface Rung extends Omit<Tuning, 'adapts'> {
  readonly attack: number;
}

/** From rung 1. */
export const LADDER: readonly Rung[] = [
  { speed: 32, skill: 3, attack: 5 },
  { speed: 28, skill: 4, attack: 10 },
  { speed: 41, skill: 4, attack: 16 },
  { speed: 59, skill: 4, attack: 23 },
  { speed: 55, skill: 5, attack: 30 },
  { speed: 67, skill: 5, attack: 38 },
  { speed: 68, skill: 6, attack: 44 },
  { speed: 78, skill: 6, attack: 50 },
  { speed: 88, skill: 6, attack: 59 },
  { speed: 88, skill: 7, attack: 68 },
  { speed: 96, skill: 7, attack: 75 },
  { speed: 95, skill: 8, attack: 85 },
];

/** Where a host's ratings start. */
export const FIRST_RATING = 1000;
/** A new player is taken to be this rung. On a host, a lead of one `step` wins about seven games in ten. */
const RATING = { newcomer: 3, step: 125 } as const;

export function clampRung(rung: number): number {
  return Math.max(1, Math.min(LADDER.length, rung));
}

export function ratingOfRung(rung: number): number {
  return FIRST_RATING + RATING.step * (rung - RATING.newcomer);
}

export function rungForRating(rating: number): number {
  return clampRung(RATING.newcomer + Math.round((rating - FIRST_RATING) / RATING.step));
}

/** What a seat needs to be this rung. Its level is only a label. */
export function rungSeat(rung: number): { readonly bot: Level; readonly tuning: Tuning } {
  const { speed, skill } = LADDER[rung - 1];
  return { bot: rung <= 4 ? 2 : rung <= 8 ? 3 : 4, tuning: { speed, skill, adapts: false } };
}

/** The rung that plays with this tuning, or `null`. */
export function rungOf({ tuning }: Pick<Seat, 'tuning'>): number | null {
  if (!tuning || tuning.adapts) return null;
  return LADDER.findIndex(({ speed, skill }) => speed === tuning.speed && skill === tuning.skill) + 1 || null;
}

/** The rung that the first seat plays for: in a battle of one against one, on even terms. */
export function rungAtStake({ mode, seats, assisted }: Setup): number | null {
  const isEven = seats.every(({ handicap }) => !handicap || (handicap.send === 100 && handicap.garbage === 0));
  const isDuel = mode.kind === 'versus' && seats.length === 2 && isEven && !assisted;
  return isDuel ? rungOf(seats[1]) : null;
}

export function rungBeaten(setup: Setup, winner: number | null | undefined): number | null {
  return winner === setup.seats[0].team ? rungAtStake(setup) : null;
}

/** The rung that such a win leads to, unless it was the top. */
export function rungAfter(setup: Setup, winner: number | null | undefined): number | null {
  const rung = rungBeaten(setup, winner);
  return rung && rung < LADDER.length ? rung + 1 : null;
}
