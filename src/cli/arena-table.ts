import type { Standing } from '../arena/tally.ts';
import type { Rules } from '../engine/rules.ts';
import { contestWords } from '../i18n/contest.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { csvText } from '../present/csv.ts';
import { formatNumber, rulesTitle } from '../present/figures.ts';
import { type Tournament, winnerOf } from '../tournament/state.ts';
import { printColumns } from './columns.ts';
import { print, printable, printPart } from './output.ts';
import { arenaWords } from './words/arena.ts';
import { writeXlsx } from './xlsx.ts';

export interface ArenaResult {
  readonly rules: Rules;
  readonly seed: number;
  readonly games: number;
  /** The length of the solo games, or `null` for matches. */
  readonly pieces: number | null;
  readonly tournament: Tournament | null;
  readonly standings: readonly (Standing & { readonly reasons: readonly string[] })[];
}

export interface ArenaOutput {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly xlsx?: string;
}

export async function reportArena(result: ArenaResult, as: ArenaOutput, language: Language): Promise<void> {
  const { rules, seed, tournament, standings } = result;
  const rounds = tournament?.rounds.map((round) =>
    round.map((pairing) => ({
      bots: pairing.players,
      winner: winnerOf(tournament, pairing),
      wins: pairing.result?.wins ?? null,
    })),
  );
  if (as.json) print(JSON.stringify({ rules: rules.name, seed, bots: standings, rounds: rounds ?? [] }));
  else if (as.csv) await printPart(csvText(sheetOf(result, language)));
  else printTable(result, language);
  if (as.xlsx !== undefined) await writeXlsx(as.xlsx, sheetOf(result, language));
}

/** The tournament, if its matches decide the places. In a round robin the share of games does. */
function byMatches({ tournament }: ArenaResult): Tournament | null {
  return tournament?.format === 'round-robin' ? null : tournament;
}

function printRounds(tournament: Tournament, language: Language): void {
  const words = arenaWords[language];
  for (const [at, round] of tournament.rounds.entries()) {
    print(`\n${words.round(at + 1)}`);
    const rows = round.map((pairing) => {
      const { players, result } = pairing;
      const winner = winnerOf(tournament, pairing);
      const note = winner && result?.wins[0] === result?.wins[1] ? words.tieBreak(winner) : '';
      return [players[0] ?? '', result?.wins.join(' : ') ?? words.bye, players[1] ?? '', result ? note : ''];
    });
    printColumns(rows, 'rlll');
  }
  print('');
}

const ranked = ({ standings }: ArenaResult): ArenaResult['standings'] =>
  standings.toSorted((a, b) => a.place - b.place);

function sheetOf(result: ArenaResult, language: Language): (string | number)[][] {
  const words = arenaWords[language];
  const { figures } = gameWords[language];
  const counts = ['games', 'wins', 'draws', 'forfeits'] as const;
  const sums = ['pieces', 'lines', 'attack', 'score'] as const;
  const round = (value: number): number | string => (Number.isFinite(value) ? Number(value.toFixed(4)) : '');
  const rating = [result.pieces === null ? words.winRate : words.meanScore, words.low, words.high];
  const labels = [...counts.map((name) => words.counts[name]), ...sums.map((name) => figures[name])];
  const hasPoints = byMatches(result) !== null;
  return [
    [
      contestWords[language].place,
      words.bot,
      ...(hasPoints ? [words.points] : []),
      ...labels,
      ...rating,
      words.reasons,
    ],
    ...ranked(result).map(({ rating: { value, low, high }, ...row }) => [
      row.place,
      printable(row.name),
      ...(hasPoints ? [row.points ?? 0] : []),
      ...[...counts, ...sums].map((name) => row[name]),
      ...[value, low, high].map(round),
      printable(row.reasons.join(' · ')),
    ]),
  ];
}

function printTable(result: ArenaResult, language: Language): void {
  const { rules, seed, games, pieces } = result;
  const words = arenaWords[language];
  const { counts } = words;
  const isSolo = pieces !== null;
  const show = (value: number): string => (isSolo ? formatNumber(Math.round(value)) : `${Math.round(100 * value)}%`);
  const title = rulesTitle(rules.name, gameWords[language]);
  const tournament = byMatches(result);
  const matches = tournament
    ? `${words.formats[tournament.format]} · ${words.gamesAMatch(games)}`
    : words.matches(games);
  const plan = pieces === null ? matches : words.soloGames(games, pieces);
  print(printable(`${title} · ${plan} · ${words.seed(seed)}`));
  if (tournament) printRounds(tournament, language);
  const rating = isSolo ? words.meanScore : words.winRate;
  const middle = isSolo ? words.linesAGame : counts.draws;
  const header = [
    '',
    words.bot,
    ...(tournament ? [words.points] : []),
    rating,
    words.interval,
    counts.wins,
    middle,
    counts.forfeits,
    words.attackAPiece,
  ];
  const rows = ranked(result).map(({ rating: { value, low, high }, ...row }) => [
    `${row.place}.`,
    row.name,
    ...(tournament ? [String(row.points)] : []),
    show(value),
    Number.isFinite(high) ? `${show(low)} – ${show(high)}` : '',
    // Alone, there is nobody to beat.
    result.standings.length > 1 ? `${row.wins}/${row.games}` : '–',
    isSolo ? (row.lines / row.games).toFixed(1) : String(row.draws),
    String(row.forfeits),
    (row.attack / Math.max(1, row.pieces)).toFixed(2),
  ]);
  printColumns([header, ...rows], 'rl'.padEnd(header.length, 'r'));
}
