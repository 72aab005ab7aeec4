import { visibleText } from '../data/visible-text.ts';
import { gradeOf } from '../engine/grades.ts';
import type { Game } from '../engine/state.ts';
import type { GameWords } from '../i18n/game.ts';
import { findRuleName } from '../rules/built-in.ts';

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
function steadyTime({ time, phase }: Game): number {
  return phase.kind === 'over' ? time : 1000 * Math.round(time / 1000);
}

const LEFT_FIGURES = { lines: 'linesLeft', rows: 'rowsLeft', ms: 'timeLeft' } as const;

/** How far there is to go, in a mode that counts down. */
export function leftFigures(game: Game): Figure[] {
  const left = game.config.goal.left?.(game);
  return left ? [[LEFT_FIGURES[left.unit], left.unit === 'ms' ? formatTime(left.count, 1) : String(left.count)]] : [];
}

/** The figures to show in play. The first is the mode's goal, and the big one. */
export function liveFigures(game: Game): Figure[] {
  const { measure, keepsLevel, onAttack, progress } = game.config.goal;
  if (onAttack) return attackFigures(game.stats.attack, game.pieces, steadyTime(game));
  const time: Figure = ['time', formatTime(game.time, keepsLevel ? 1 : 0)];
  if (progress) {
    const { count, target, pieces } = progress(game);
    return [['goal', `${count}/${target}`], ['pieces', game.pieces + (pieces ? `/${pieces}` : '')], time];
  }
  const left = leftFigures(game);
  const rates = rateFigures(game, steadyTime(game));
  if (measure !== 'score') return [...left, time, ...(left.length > 0 ? [] : [linesFigure(game)]), ...rates];
  return [...left, ...scoreFigures(game), ...(left.length > 0 ? [] : [time]), ...rates];
}

/** A seat's figures in a match, from its attack and pieces in a stretch of play. */
export function attackFigures(attack: number, pieces: number, ms: number): Figure[] {
  return [
    ['attack', String(attack)],
    ['attackRate', (ms > 0 ? (attack * 60_000) / ms : 0).toFixed(1)],
    ['pace', formatPace(pieces, ms)],
  ];
}

/** Whether the game is a race to a number of lines, in which splits and extra keys are worth showing. */
export function isSprint({ config: { goal } }: Game): boolean {
  return goal.measure === 'time' && goal.lines !== undefined;
}

export function linesFigure({ lines }: Game): Figure {
  return ['lines', String(lines)];
}

export function scoreFigures(game: Game): Figure[] {
  const { keepsLevel, lines, score } = game.config.goal;
  const grade = keepsLevel ? null : gradeOf(game);
  const figures: Figure[] = grade === null ? [] : [['grade', grade]];
  figures.push(['score', formatNumber(game.score)]);
  if (score) figures.push(['goal', formatNumber(score)]);
  figures.push(lines ? ['lines', `${game.lines}/${lines}`] : linesFigure(game));
  if (game.rules.levels.kind !== 'fixed' && !keepsLevel) figures.push(['level', String(game.level)]);
  return figures;
}

export function rateFigures({ pieces, stats }: Game, time: number): Figure[] {
  return [
    ['pace', formatPace(pieces, time)],
    ['keysPerPiece', (pieces > 0 ? stats.presses / pieces : 0).toFixed(2)],
  ];
}

/** A built-in set's title in the player's language, or the name that a player gave their own. */
export function rulesTitle(name: string, words: GameWords): string {
  const builtIn = findRuleName(name);
  return builtIn ? words.ruleSets[builtIn].title : visibleText(name) || words.unnamedRules;
}
