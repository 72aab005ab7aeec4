import type { Game } from '../engine/state.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { type VersusWords, versusWords } from '../i18n/versus.ts';
import type { EndedMatch, MatchFeed } from '../match/feed.ts';
import type { RoundResult } from '../match/match.ts';
import { winsOf } from '../match/result.ts';
import { standingsOf } from '../match/standings.ts';
import { rungAfter, rungOf } from '../modes/ladder.ts';
import { nameOfMode } from '../modes/mode.ts';
import type { Setup } from '../modes/setup.ts';
import type { Replay } from '../replay/replay.ts';
import { attackFigures, type Figure, formatNumber, formatTime, liveFigures } from './figures.ts';

// What both front ends say about a match of several seats.

/** A larger team goes by its number, and a match of more sides by its leaders. */
const MOST_NAMED = 3;

/** In a replay, the one who faced the computer may not be the viewer, and so is not "You". */
export function seatNames({ seats }: Pick<Setup, 'seats'>, words: VersusWords, isReplay = false): string[] {
  const people = seats.filter(({ bot }) => bot === null).length;
  return seats.map(({ bot, name, tuning }, seat) => {
    if (name) return name;
    const rung = rungOf({ tuning });
    if (rung) return words.ladder.seat(words.ladder.names[rung - 1]);
    if (tuning) return words.computer(tuning.adapts ? words.tuning.adaptive : words.tuning.custom);
    if (bot !== null) {
      const twins = [...seats.keys()].filter(
        (other) => seats[other].bot === bot && !seats[other].name && !seats[other].tuning,
      );
      const { title } = words.levels[bot];
      return twins.length > 1 ? `${title} ${twins.indexOf(seat) + 1}` : words.computer(title);
    }
    if (people === 1) return isReplay ? words.player : words.you;
    return people === 2 && seat < 2 ? words.players[seat] : `${words.player} ${seat + 1}`;
  });
}

/** In the order of their first seats. */
export function teamsOf({ seats }: Setup): number[] {
  return [...new Set(seats.map(({ team }) => team))];
}

export function teamName(setup: Setup, team: number, words: VersusWords, isReplay = false): string {
  const names = seatNames(setup, words, isReplay).filter((_, seat) => setup.seats[seat].team === team);
  return names.length > MOST_NAMED ? words.team(team + 1) : names.join(' + ');
}

/** The seat of the only person in a match, or `null` if there are several. */
function onlyPerson({ seats }: Setup): number | null {
  const people = [...seats.keys()].filter((seat) => seats[seat].bot === null);
  return people.length === 1 ? people[0] : null;
}

/** Who has won, as told to the player in the seat `own`, or to an onlooker. */
export function winnerText(setup: Setup, winner: number | null, words: VersusWords, own = onlyPerson(setup)): string {
  if (winner === null) return words.draw;
  if (own !== null && setup.seats[own].team === winner) return words.youWin;
  if (own !== null && teamsOf(setup).length === 2) return words.youLose;
  return words.wins(teamName(setup, winner, words, own === null));
}

/** The rounds that each team has won, starting with that of `seat`. */
export function roundScore(setup: Setup, results: readonly RoundResult[], seat = 0): number[] {
  const own = setup.seats[seat].team;
  return [own, ...teamsOf(setup).filter((team) => team !== own)].map((team) => winsOf(results, team));
}

/** A seat's figures over a match, with rates by its own time in play. A race leads with what decided its last round. */
export function matchFigures({ setup, results, logs, games }: EndedMatch, seat: number): Figure[] {
  const rounds = results.map(({ pieces, attack, time }, index) => ({
    pieces: pieces[seat],
    attack: attack[seat],
    time: Math.min(time, logs[index][seat].time),
  }));
  // A round that was stopped has no result, but it was played.
  if (logs.length > results.length) {
    const { pieces, stats, time } = games[seat];
    rounds.push({ pieces, attack: stats.attack, time: Math.max(0, time) });
  }
  const sum = (part: 'pieces' | 'attack' | 'time'): number => rounds.reduce((all, round) => all + round[part], 0);
  const pieces = sum('pieces');
  const totals = attackFigures(sum('attack'), pieces, sum('time'));
  if (setup.mode.kind === 'versus') return totals;
  return [
    ...decidingFigures(games, seat),
    ['pieces', formatNumber(pieces)],
    ...totals.filter(([name]) => name === 'pace'),
  ];
}

/** In a race against the clock, those who did not finish rank by what they had left. */
function decidingFigures(games: readonly Game[], seat: number): Figure[] {
  const game = games[seat];
  const { measure, left } = game.config.goal;
  if (measure === 'score') return [['score', formatNumber(game.score)]];
  const hasFinished = ({ phase }: Game): boolean => phase.kind === 'over' && phase.ending === 'finished';
  const time: Figure = ['time', measure !== 'time' || hasFinished(game) ? formatTime(game.time) : '–'];
  return left && !games.every(hasFinished) ? [time, liveFigures(game)[0]] : [time];
}

/** How far a board has come in a race: what is left of its goal, its time once finished, or its score. */
export function raceFigure(game: Game): string {
  if (game.config.goal.measure === 'score') return formatNumber(game.score);
  const isFinished = game.phase.kind === 'over' && game.phase.ending === 'finished';
  return isFinished ? formatTime(game.time, 2) : liveFigures(game)[0][1];
}

/** Each side's rounds: `A 2–1 B`, or the leaders of a larger field. */
function scoreText({ setup, result }: Replay, words: VersusWords): string {
  const rounds = result.rounds ?? [];
  const teams = teamsOf(setup);
  const nameOf = (team: number): string => teamName(setup, team, words, true);
  if (teams.length === 2) return `${nameOf(teams[0])} ${roundScore(setup, rounds).join('–')} ${nameOf(teams[1])}`;
  const ranked = new Set(standingsOf(setup, rounds, result.winner ?? null).map(({ seat }) => setup.seats[seat].team));
  const leaders = [...ranked].slice(0, MOST_NAMED).map((team) => `${nameOf(team)} ${winsOf(rounds, team)}`);
  return [...leaders, ...(ranked.size > MOST_NAMED ? ['…'] : [])].join(', ');
}

/** A match in one line. */
export function matchSummary(replay: Replay, language: Language): string {
  const { setup, result } = replay;
  const words = versusWords[language];
  return [
    gameWords[language].modes[nameOfMode(setup.mode)],
    ...(setup.seats.length > MOST_NAMED ? [words.playerCount(setup.seats.length)] : []),
    words.firstTo(setup.firstTo),
    scoreText(replay, words),
    ...(result.winner === null ? [words.notFinished] : []),
    `${gameWords[language].figures.time} ${formatTime(result.time)}`,
  ].join(' · ');
}

/** How the first seat did, from the rounds alone: those won and lost against one side, or else its place. */
export function firstSeatFigure(rounds: readonly RoundResult[]): string {
  const winsAt = (seat: number): number =>
    rounds.filter(({ winner, places }) => winner !== null && places[seat] === 1).length;
  if (rounds.every(({ places }) => places.every((place) => place <= 2))) {
    return `${winsAt(0)}–${rounds.filter(({ winner }) => winner !== null).length - winsAt(0)}`;
  }
  const totals = rounds[0].places.map((_, seat) => ({
    wins: winsAt(seat),
    places: rounds.map(({ places }) => places[seat]),
  }));
  const sum = (places: readonly number[]): number => places.reduce((a, b) => a + b);
  const ahead = totals.filter(({ wins, places }) => (wins - totals[0].wins || sum(totals[0].places) - sum(places)) > 0);
  // Team-mates share all their places, and count once.
  const sides = (among: typeof totals): number => new Set(among.map(({ places }) => places.join())).size;
  return `#${sides(ahead) + 1}`;
}

/** How the round on show ended and how the match stands, for a screen reader. Nothing while the round is on. */
export function roundNews({ setup, results, roundResult }: MatchFeed, words: VersusWords, own: number | null): string {
  if (!roundResult) return '';
  const score = teamsOf(setup).length === 2 ? [roundScore(setup, results, own ?? 0).join(' : ')] : [];
  return [words.round(results.length), winnerText(setup, roundResult.winner, words, own), ...score].join(' · ');
}

/** What to write across a team's boards once a round is decided. */
export function verdictFor(result: RoundResult | null, team: number, words: VersusWords): string {
  if (!result) return '';
  return result.winner === null ? words.draw : words[result.winner === team ? 'won' : 'lost'];
}

/** What the main action of a match's result is called. */
export function nextMatchText(setup: Setup, winner: number | null | undefined, words: VersusWords): string {
  const rung = rungAfter(setup, winner);
  return rung ? words.ladder.next(words.ladder.names[rung - 1]) : words.rematch;
}
