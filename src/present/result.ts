import { resultOf } from '../engine/result.ts';
import type { Game } from '../engine/state.ts';
import type { Language } from '../i18n/language.ts';
import { resultWords } from '../i18n/result.ts';
import { type Setup, startGame } from '../modes/setup.ts';
import type { Entry } from '../records/entry.ts';
import { ranksAbove, type Standing } from '../records/standing.ts';
import { tableOf } from '../records/table.ts';
import { type Figure, formatTime } from './figures.ts';
import { standingLines, tableTitle } from './hall.ts';
import { resultFigures } from './result-figures.ts';
import { setupTitle } from './setup-title.ts';

// What a result leads with, in the page and the terminal alike.

/** A game with this share of the best came near it. After a worse one, the gap is no headline. */
const NEAR = 0.75;

/** A solo game that has ended. */
export interface Played {
  readonly setup: Setup;
  readonly game: Game;
}

export interface Lead {
  readonly headline: string;
  readonly details: readonly string[];
  /** Whether there is something to celebrate. */
  readonly isTriumph: boolean;
  /** Whether a rival did better. */
  readonly isBeaten?: boolean;
}

export interface Progress {
  readonly unit: 'lines' | 'rows';
  readonly done: number;
  readonly all: number;
}

/** How far a game against the clock got, or `null` if it reached its goal or has none. */
export function progressOf({ setup, game }: Played): Progress | null {
  const { left } = game.config.goal;
  if (!left || resultOf(game).ending === 'finished') return null;
  const { unit, count } = left(game);
  if (unit === 'ms') return null;
  const all = left(startGame(setup)).count;
  return { unit, done: all - count, all };
}

/** Why a game does not rank, or `null` if it does. */
export function whyUnranked(played: Played): keyof typeof resultWords.en.unranked | null {
  const { setup } = played;
  if (setup.assisted) return 'assisted';
  if (!setup.gravity) return 'gravity';
  if (setup.position) return 'position';
  return progressOf(played) ? 'unfinished' : null;
}

export function howFar(played: Played, language: Language): string {
  const words = resultWords[language];
  const { lines, pieces, level, time } = played.game;
  const progress = progressOf(played);
  const { by } = tableOf(played.setup);
  if (progress) return words.partWay[progress.unit](progress.done, progress.all);
  if (by === 'survival') return words.lasted(formatTime(time, 0));
  if (by === 'grade') return words.reached(level);
  return lines > 0 ? words.cleared(lines) : words.placed(pieces);
}

function cameNear({ table: { by }, result }: Entry, best: Entry): boolean {
  if (by === 'score') return result.score >= NEAR * best.result.score;
  return by === 'time' || (by === 'survival' && result.time >= NEAR * best.result.time);
}

/** A new best, how near the game came to one, or else how far it got. `standing` is `null` if it was not stored. */
export function resultLead(played: Played, standing: Standing | null, language: Language): Lead {
  const reason = whyUnranked(played);
  const lines = standing ? standingLines(standing, language) : [];
  const plain = { headline: howFar(played, language), details: lines, isTriumph: false };
  if (reason) return { ...plain, details: [resultWords[language].unranked[reason], ...lines] };
  if (!standing) return plain;
  const { entry, best, rank } = standing;
  // No points have a row, but are no record.
  if (entry.table.by === 'score' && entry.result.score === 0) return best ? plain : { ...plain, details: [] };
  if (!best || ranksAbove(entry, best)) {
    return { headline: lines[0], details: lines.slice(1), isTriumph: rank === 1 || best !== null };
  }
  const [place, distance] = lines;
  return cameNear(entry, best) ? { ...plain, headline: distance, details: [place] } : plain;
}

/** A result's figures. What was left to do is not among them, since the lead says how far the game got. */
export function achievedFigures(game: Game): Figure[] {
  return resultFigures(game).filter(([name]) => name !== 'linesLeft' && name !== 'rowsLeft');
}

/** The rule set and the mode, without the seed, or a challenge's own name. */
export function gameTitle(setup: Setup, language: Language): string {
  if (setup.mode.kind === 'challenge') return setupTitle(setup, language);
  return tableTitle({ ...tableOf(setup), seed: null }, language);
}

/** How long a result waits, so that the player first sees a stack that had faded. */
export function revealMs({ rules }: Game): number {
  return rules.stack?.kind === 'fade' ? 2000 : 0;
}
