import { countHoles } from './board.ts';
import type { Clear } from './clear.ts';
import { type Scoring, type Term, valueForLines } from './rules.ts';
import type { Falling, Game } from './state.ts';

const GUIDELINE_BASE = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600, 2600],
} as const;
const PERFECT_BONUS = [0, 800, 1200, 1800, 2000] as const;
const BACK_TO_BACK_PERFECT_QUAD = 3200;

/** The score stops at the largest whole number that JavaScript holds exactly. Only extreme own rules get there. */
export function addScore(game: Game, points: number): void {
  game.score = Math.min(Number.MAX_SAFE_INTEGER, game.score + points);
}

/** What the scoring needs to know of the moment before a lock. */
export interface BeforeLock {
  readonly level: number;
  /** Counted only where a term asks for them. */
  readonly holes: number;
  /** The rows of the hard drop that ends in this lock. */
  readonly rowsDropped: number;
}

/** The points for a lock. The game already holds the new board and level. */
export function lockPoints(game: Game, piece: Falling, clear: Clear, before: BeforeLock): number {
  const { scoring } = game.rules;
  const { lines } = clear;
  switch (scoring.kind) {
    case 'lines':
      return valueForLines(scoring.points, lines);
    case 'fall':
      return scoring.piece + scoring.row * piece.rowsFallen + scoring.line * lines;
    case 'lines-by-level':
      return valueForLines(scoring.points, lines) * (game.level + 1) + piece.rowsPushed;
    case 'guideline':
      return Math.max(1, before.level) * guidelinePoints(clear);
    case 'product': {
      const base = Math.ceil((before.level + lines) / 4) + piece.rowsPushed;
      return base * lines * game.comboFactor * (clear.perfect ? 4 : 1);
    }
    case 'sum': {
      let sum = 0;
      for (const term of scoring.terms) {
        sum += termPoints(term, game, piece, clear, before) * (term.timesLevel ? before.level : 1);
      }
      // A penalty takes no more than there is.
      return Math.max(0 - game.score, sum);
    }
  }
}

function termPoints(term: Term, { board }: Game, piece: Falling, clear: Clear, before: BeforeLock): number {
  switch (term.per) {
    case 'clear':
      return valueForLines(term.points, clear.lines);
    case 'piece':
      return term.points;
    case 'dropRow':
      return term.points * before.rowsDropped;
    case 'downRow':
      return term.points * piece.rowsPushed;
    case 'fallRow':
      return term.points * (piece.rowsFallen - piece.rowsPushed - before.rowsDropped);
    case 'perfect':
      return clear.perfect ? term.points : 0;
    case 'hole':
      return term.points * Math.max(0, countHoles(board) - before.holes);
  }
}

export function hasTerm(scoring: Scoring, per: Term['per']): boolean {
  return scoring.kind === 'sum' && scoring.terms.some((term) => term.per === per);
}

function guidelinePoints({ lines, spin, combo, backToBack, perfect }: Clear): number {
  if (lines === 0 && spin === 'none') return 0;
  const size = Math.min(lines, 4);
  const base = GUIDELINE_BASE[spin][size];
  const bonus = backToBack && size === 4 ? BACK_TO_BACK_PERFECT_QUAD : PERFECT_BONUS[size];
  return (backToBack ? (base * 3) / 2 : base) + 50 * Math.max(0, combo) + (perfect ? bonus : 0);
}

/** Points paid at once for each row that the player drops a piece. */
export function dropPoints(scoring: Scoring, drop: 'soft' | 'hard'): number {
  if (scoring.kind !== 'guideline') return 0;
  return drop === 'hard' ? 2 : 1;
}

export function scoresSpins(scoring: Scoring): boolean {
  return scoring.kind === 'guideline';
}

/** Under product scoring a run of singles multiplies nothing, and so is no combo yet. */
export function isComboDormant({ rules, comboFactor }: Game): boolean {
  return rules.scoring.kind === 'product' && comboFactor === 1;
}

/** A clear with only the feats that earned points, which are the ones to announce. */
export function scoredFeats(scoring: Scoring, clear: Clear): Clear {
  const { lines, spin, combo, perfect } = clear;
  if (scoring.kind === 'guideline') return clear;
  const plain = {
    lines,
    spin,
    combo: Math.min(combo, 0),
    backToBack: false,
    perfect: perfect && hasTerm(scoring, 'perfect'),
  };
  return scoring.kind === 'product' ? { ...plain, combo, perfect } : plain;
}
