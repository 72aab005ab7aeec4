import { CLEAR_KINDS, type Clear, clearKind } from '../engine/clear.ts';
import { gradeOf } from '../engine/grades.ts';
import type { Rules } from '../engine/rules.ts';
import { scoredFeats } from '../engine/scoring.ts';
import type { Game, Stats } from '../engine/state.ts';
import { findRuleName } from '../rules/built-in.ts';
import type { GameWords } from '../words/game.ts';

// What both front ends say about a game, so that neither needs to know the rules.

export type FigureName = keyof GameWords['figures'];
export type Figure = readonly [name: FigureName, text: string];

/** `1:02.345`, cut to `digits` decimals. */
export function formatTime(ms: number, digits = 3): string {
  const whole = Math.max(0, ms);
  const pad = (part: number, width: number): string => String(Math.floor(part)).padStart(width, '0');
  const fraction = digits > 0 ? `.${pad(whole % 1000, 3).slice(0, digits)}` : '';
  return `${Math.floor(whole / 60_000)}:${pad((whole / 1000) % 60, 2)}${fraction}`;
}

/** Both our languages group by commas, and `Intl` would slow the terminal's start. */
export function formatNumber(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatPace(pieces: number, ms: number): string {
  return (ms > 0 ? (pieces * 1000) / ms : 0).toFixed(2);
}

/** The clock to the nearest second. A live rate is taken over this, or it would flicker on every frame. */
export function steadyTime({ time, phase }: Game): number {
  return phase.kind === 'over' ? time : 1000 * Math.round(time / 1000);
}

/** The figures to show in play. The first is the mode's goal, and the big one. */
export function liveFigures(game: Game): Figure[] {
  const { goal } = game.terms;
  const time: Figure = ['time', formatTime(game.time, goal.steady ? 1 : 0)];
  const rates = rateFigures(game, steadyTime(game));
  if (goal.digRows > 0) return [['rowsLeft', String(goal.digRows - game.garbage.dug)], time, ...rates];
  if (goal.steady && goal.lines !== null) {
    return [['linesLeft', String(Math.max(0, goal.lines - game.lines))], time, ...rates];
  }
  if (goal.timeMs === null) return [...scoreFigures(game), time, ...rates];
  return [['timeLeft', formatTime(goal.timeMs - Math.max(0, game.time), 1)], ...scoreFigures(game), ...rates];
}

/** The figures of a game that has ended. The first is the one that it ranks by. */
export function resultFigures(game: Game): Figure[] {
  const { goal } = game.terms;
  const time: Figure = ['time', formatTime(game.time)];
  const rest: Figure[] = [['pieces', formatNumber(game.pieces)], ...rateFigures(game, game.time)];
  if (goal.digRows === 0 && !(goal.steady && goal.lines !== null)) return [...scoreFigures(game), time, ...rest];
  const isFinished = game.phase.kind === 'over' && game.phase.ending === 'finished';
  const lines: Figure = ['lines', String(game.lines)];
  return isFinished ? [time, lines, ...rest] : [liveFigures(game)[0], time, ...rest];
}

function scoreFigures(game: Game): Figure[] {
  const { steady, lines } = game.terms.goal;
  const grade = steady ? null : gradeOf(game);
  const figures: Figure[] = grade === null ? [] : [['grade', grade]];
  figures.push(['score', formatNumber(game.score)], ['lines', lines ? `${game.lines}/${lines}` : String(game.lines)]);
  if (game.rules.levels.kind !== 'fixed' && !steady) figures.push(['level', String(game.level)]);
  return figures;
}

function rateFigures({ pieces, stats }: Game, time: number): Figure[] {
  return [
    ['pace', formatPace(pieces, time)],
    ['keysPerPiece', (pieces > 0 ? stats.presses / pieces : 0).toFixed(2)],
  ];
}

/** The names to call out for a lock: only feats that the rule set scored, and no plain small clear. */
export function clearNames(rules: Rules, clear: Clear, words: GameWords): string[] {
  const { lines, spin, combo, backToBack, perfect } = scoredFeats(rules.scoring, clear);
  const kind = clearKind(clear);
  return [
    backToBack && words.backToBack,
    kind && (lines === 4 || spin !== 'none') && words.clears[kind],
    combo > 0 && words.combo(combo),
    perfect && words.perfectClear,
  ].filter((name) => typeof name === 'string');
}

/** A game's clears by kind, leaving out those that it had none of. */
export function clearCounts(stats: Stats, words: GameWords): (readonly [name: string, count: number])[] {
  const counts: (readonly [string, number])[] = [
    ...CLEAR_KINDS.map((kind) => [words.clears[kind], stats.clears[kind] ?? 0] as const),
    [words.backToBack, stats.backToBacks],
    [words.perfectClear, stats.perfectClears],
    [words.bestCombo, stats.bestCombo],
  ];
  return counts.filter(([, count]) => count > 0);
}

/** A built-in set's title in the player's language, or the name that a player gave their own. */
export function rulesTitle(name: string, words: GameWords): string {
  const builtIn = findRuleName(name);
  return builtIn ? words.ruleSets[builtIn].title : name;
}
