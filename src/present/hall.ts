import { visibleText } from '../data/visible-text.ts';
import type { Game } from '../engine/state.ts';
import { LINES_A_SPLIT } from '../engine/stats.ts';
import { gameWords } from '../i18n/game.ts';
import { hallWords } from '../i18n/hall.ts';
import { ABOUT, type Language } from '../i18n/language.ts';
import { isFinal } from '../match/result.ts';
import type { Copy } from '../records/copies.ts';
import type { Entry } from '../records/entry.ts';
import type { Owner } from '../records/name.ts';
import { ranksAbove, type Standing } from '../records/standing.ts';
import { rankedFigure, type Table } from '../records/table.ts';
import { BUILT_IN, RULE_NAMES } from '../rules/built-in.ts';
import { fingerprint } from '../rules/fingerprint.ts';
import { type Figure, formatNumber, formatPace, formatTime, rulesTitle } from './figures.ts';
import { firstSeatFigure } from './match-figures.ts';

// What both front ends say about records.

/**
 * The rule set's title, marked if it only shares its name with a built-in one. If another version of it is `among`
 * the tables on show, the start of its fingerprint tells the two apart.
 */
export function tableRulesTitle(table: Table, language: Language, among: readonly Table[] = []): string {
  const title = rulesTitle(table.rules, gameWords[language]);
  const builtIn = RULE_NAMES.find((name) => gameWords[language].ruleSets[name].title === title);
  const original = builtIn && fingerprint(BUILT_IN[builtIn]);
  if (table.fingerprint === original) return title;
  const marked = builtIn ? hallWords[language].changedRules(title) : title;
  const hasTwin = among.some(
    (other) =>
      visibleText(other.rules) === visibleText(table.rules) &&
      other.fingerprint !== table.fingerprint &&
      other.fingerprint !== original,
  );
  return hasTwin ? `${marked} #${table.fingerprint.slice(-4)}` : marked;
}

/** One table for each version of a rule set that these games were played under. */
export function versionsIn(games: readonly { readonly table: Table }[]): Table[] {
  return [...new Map(games.map(({ table }) => [`${table.fingerprint}/${table.rules}`, table])).values()];
}

export function tableModeTitle({ mode, day, seed }: Table, language: Language): string {
  const parts = [gameWords[language].modes[mode], day, seed === null ? null : hallWords[language].seed(seed)];
  return parts.filter(Boolean).join(' · ');
}

export function tableTitle(table: Table, language: Language, among?: readonly Table[]): string {
  return `${tableRulesTitle(table, language, among)} · ${tableModeTitle(table, language)}`;
}

/** The time, score or grade that a game ranks by, or a match's rounds. A race that was not finished has none. */
export function entryFigure({ table, result }: Pick<Entry, 'table' | 'result'>): string {
  if (result.rounds) return firstSeatFigure(result.rounds);
  if (table.by === 'time') return result.ending === 'finished' ? formatTime(result.time) : '–';
  if (table.by === 'survival') return formatTime(result.time);
  return table.by === 'grade' ? String(result.grade) : formatNumber(result.score);
}

export function entryName(
  { name, tag, isRemoved }: Owner & { readonly isRemoved?: boolean },
  language: Language,
): string {
  const words = hallWords[language];
  return isRemoved ? words.removedPlayer : `${visibleText(name) || words.anonymous}${tag ? ` #${tag}` : ''}`;
}

/** Says whose game an imported one resembles. */
export function describeCopy({ copy, original }: Copy, language: Language): string {
  const game = (entry: Entry): string => `${entryName(entry, language)} (${entryFigure(entry)})`;
  return hallWords[language].resembles(game(copy), game(original));
}

/** The day in the player's own time zone, as `2026-12-25`. */
export function formatDay(date: number): string {
  return new Date(date - new Date(date).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function formatMoment(date: number, language: Language): string {
  return new Date(date).toLocaleString(ABOUT[language].tag, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The headings over `entryCells`. */
export function hallColumns(table: Table, language: Language): string[] {
  const { figures } = gameWords[language];
  const words = hallWords[language];
  return [words.name, figures[rankedFigure(table)], figures.lines, figures.level, figures.pace, words.date];
}

export function entryCells(entry: Entry, language: Language): string[] {
  const { lines, level, pieces, time } = entry.result;
  const figures = [entryFigure(entry), String(lines), String(level), formatPace(pieces, time)];
  const mark = isFinal(entry.result) ? '' : ` · ${hallWords[language].notFinished}`;
  return [entryName(entry, language) + mark, ...figures, formatDay(entry.date)];
}

/** Where a ranked game came and then, if there is an earlier best, the distance from it. */
export function standingLines(standing: Standing, language: Language): string[] {
  const { entry, rank, best } = standing;
  const words = hallWords[language];
  if (rank === null) return best ? [words.bestIs(entryFigure(best))] : [];
  if (!best) return rank === 1 ? [words.firstRecord] : [words.firstRecord, words.rank(rank)];
  if (!ranksAbove(entry, best)) return [words.rank(rank), distance(entry, best, false, language)];
  return [rank === 1 ? words.newBest : `${words.newBest} · ${words.rank(rank)}`, distance(entry, best, true, language)];
}

function distance(entry: Entry, best: Entry, isNewBest: boolean, language: Language): string {
  const words = hallWords[language];
  const by = rankedFigure(entry.table);
  if (by === 'grade') {
    const { grade, level, time } = best.result;
    const figure = `${grade} · ${gameWords[language].figures.level} ${level} · ${formatTime(time)}`;
    return isNewBest ? words.bestWas(figure) : words.bestIs(figure);
  }
  const gap = Math.abs(entry.result[by] - best.result[by]);
  if (gap === 0) return words.equal;
  const seconds = (gap / 1000).toFixed(3);
  if (by === 'time' && !isNewBest) return words.slower(seconds);
  if (by === 'time') return entry.table.by === 'survival' ? words.longer(seconds) : words.faster(seconds);
  return (isNewBest ? words.more : words.fewer)(formatNumber(gap));
}

export interface SplitGap {
  readonly lines: number;
  /** Milliseconds behind the best game at the same line; below zero is ahead. */
  readonly gap: number;
  readonly text: string;
}

/** How the latest split compares with the best game's, if both have one. */
export function splitGap(splits: readonly number[], best: readonly number[]): SplitGap | null {
  const latest = Math.min(splits.length, best.length) - 1;
  if (latest < 0) return null;
  const gap = splits[latest] - best[latest];
  const text = `${gap < 0 ? '−' : '+'}${(Math.abs(gap) / 1000).toFixed(2)}`;
  return { lines: (latest + 1) * LINES_A_SPLIT, gap, text };
}

/** A sprint's figures with, after the clock, its latest split against the personal best. */
export function withSplit(figures: readonly Figure[], { stats }: Game, best: readonly number[]): readonly Figure[] {
  return best.length === 0 ? figures : figures.toSpliced(2, 0, ['split', splitGap(stats.splits, best)?.text ?? '–']);
}
