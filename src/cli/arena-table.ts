import type { Standing } from '../arena/tally.ts';
import type { Rules } from '../engine/rules.ts';
import { contestWords } from '../i18n/contest.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { csvText } from '../present/csv.ts';
import { formatNumber, rulesTitle } from '../present/figures.ts';
import { printColumns } from './columns.ts';
import { print, printable, printPart } from './output.ts';
import { arenaWords } from './words/arena.ts';

export interface ArenaResult {
  readonly rules: Rules;
  readonly seed: number;
  readonly games: number;
  /** The length of the solo games, or `null` for matches. */
  readonly pieces: number | null;
  readonly standings: readonly (Standing & { readonly reasons: readonly string[] })[];
}

export function printStandings(result: ArenaResult, as: { json?: boolean; csv?: boolean }, language: Language): void {
  const { rules, seed, standings } = result;
  if (as.json) print(JSON.stringify({ rules: rules.name, seed, bots: standings }));
  else if (as.csv) void printPart(csvOf(result, language));
  else printTable(result, language);
}

const ranked = ({ standings }: ArenaResult): ArenaResult['standings'] =>
  standings.toSorted((a, b) => a.place - b.place);

function csvOf(result: ArenaResult, language: Language): string {
  const words = arenaWords[language];
  const { figures } = gameWords[language];
  const counts = ['games', 'wins', 'draws', 'forfeits'] as const;
  const sums = ['pieces', 'lines', 'attack', 'score'] as const;
  const round = (value: number): number | string => (Number.isFinite(value) ? Number(value.toFixed(4)) : '');
  const rating = [result.pieces === null ? words.winRate : words.meanScore, words.low, words.high];
  const labels = [...counts.map((name) => words.counts[name]), ...sums.map((name) => figures[name])];
  return csvText([
    [contestWords[language].place, words.bot, ...labels, ...rating, words.reasons],
    ...ranked(result).map(({ rating: { value, low, high }, ...row }) => [
      row.place,
      printable(row.name),
      ...[...counts, ...sums].map((name) => row[name]),
      ...[value, low, high].map(round),
      printable(row.reasons.join(' · ')),
    ]),
  ]);
}

function printTable(result: ArenaResult, language: Language): void {
  const { rules, seed, games, pieces } = result;
  const words = arenaWords[language];
  const { counts } = words;
  const isSolo = pieces !== null;
  const show = (value: number): string => (isSolo ? formatNumber(Math.round(value)) : `${Math.round(100 * value)}%`);
  const title = rulesTitle(rules.name, gameWords[language]);
  const plan = pieces === null ? words.matches(games) : words.soloGames(games, pieces);
  print(printable(`${title} · ${plan} · ${words.seed(seed)}`));
  const rating = isSolo ? words.meanScore : words.winRate;
  const middle = isSolo ? words.linesAGame : counts.draws;
  const header = ['', words.bot, rating, words.interval, counts.wins, middle, counts.forfeits, words.attackAPiece];
  const rows = ranked(result).map(({ rating: { value, low, high }, ...row }) => [
    `${row.place}.`,
    row.name,
    show(value),
    Number.isFinite(high) ? `${show(low)} – ${show(high)}` : '',
    // Alone, there is nobody to beat.
    result.standings.length > 1 ? `${row.wins}/${row.games}` : '–',
    isSolo ? (row.lines / row.games).toFixed(1) : String(row.draws),
    String(row.forfeits),
    (row.attack / Math.max(1, row.pieces)).toFixed(2),
  ]);
  printColumns([header, ...rows], 'rlrrrrrr');
}
