import { bySide, type Outcome, type Pair, type RoundResult, type Side, winsOf } from '../modes/match.ts';
import type { Opponent } from '../modes/opponent.ts';
import type { MatchReplay } from '../replay/match.ts';
import { gameWords } from '../words/game.ts';
import type { Language } from '../words/language.ts';
import { type VersusWords, versusWords } from '../words/versus.ts';
import { type Figure, formatPace, formatTime } from './figures.ts';

// What both front ends say about a match.

/** In a replay, the one who faced the computer may not be the viewer, and so is not "You". */
export function sideNames(opponent: Opponent, words: VersusWords, isReplay = false): Pair<string> {
  if (opponent === 'person') return bySide((side) => words.players[side]);
  return [isReplay ? words.player : words.you, words.computer(words.levels[opponent].title)];
}

/** Who has won a round or a match. */
export function outcomeText(outcome: Outcome, opponent: Opponent, words: VersusWords, isReplay = false): string {
  if (outcome === 'draw') return words.draw;
  if (opponent !== 'person' && !isReplay) return outcome === 0 ? words.youWin : words.youLose;
  return words.wins(sideNames(opponent, words, isReplay)[outcome]);
}

/** One side's figures, from its attack and pieces in a stretch of play. */
export function matchFigures(attack: number, pieces: number, ms: number): Figure[] {
  return [
    ['attack', String(attack)],
    ['attackRate', (ms > 0 ? (attack * 60_000) / ms : 0).toFixed(1)],
    ['pace', formatPace(pieces, ms)],
  ];
}

/** One side's figures over all of these rounds. */
export function totalFigures(rounds: readonly RoundResult[], side: Side): Figure[] {
  const sum = (part: (round: RoundResult) => number): number => rounds.reduce((total, round) => total + part(round), 0);
  return matchFigures(
    sum(({ attack }) => attack[side]),
    sum(({ pieces }) => pieces[side]),
    sum(({ time }) => time),
  );
}

/** A match in one line. */
export function matchSummary({ setup, opponent, result }: MatchReplay, language: Language): string {
  const words = versusWords[language];
  const names = sideNames(opponent, words, true);
  const wins = winsOf({ results: result.rounds });
  return [
    gameWords[language].modes.versus,
    words.firstTo(setup.firstTo),
    `${names[0]} ${wins[0]}–${wins[1]} ${names[1]}`,
    ...(result.winner === null ? [words.notFinished] : []),
    `${gameWords[language].figures.time} ${formatTime(result.time)}`,
  ].join(' · ');
}

/** What to write across one side's field once a round is decided. */
export function sideVerdict(outcome: Outcome | null, side: Side, words: VersusWords): string {
  if (outcome === null) return '';
  return outcome === 'draw' ? words.draw : words[outcome === side ? 'won' : 'lost'];
}
