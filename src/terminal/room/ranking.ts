import { stackHeight } from '../../engine/board.ts';
import { isOver } from '../../engine/state.ts';
import type { Language } from '../../i18n/language.ts';
import { versusWords } from '../../i18n/versus.ts';
import { placesOf } from '../../match/places.ts';
import { winsOf } from '../../match/result.ts';
import type { OnlineRound } from '../../net/online-round.ts';
import { isInDanger } from '../../present/board-cues.ts';
import { raceFigure, seatNames, teamsOf } from '../../present/match-figures.ts';
import type { Box, Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';

const BAR = 10;

/** By seat, as things stand. */
function placesIn({ games, setup, roundResult }: OnlineRound): readonly number[] {
  return roundResult?.places ?? placesOf(setup.seats, games);
}

/** The seats, best first. Of a team, those still in play come first. */
export function rankedSeats(round: OnlineRound): number[] {
  const places = placesIn(round);
  const out = round.games.map((game) => Number(isOver(game)));
  return [...places.keys()].sort((a, b) => places[a] - places[b] || out[a] - out[b]);
}

/** A line for each seat: its place, how high its stack is or how far it has raced, and who aims at whom. */
export function drawRanking(
  canvas: Canvas,
  box: Box,
  round: OnlineRound,
  shown: number,
  theme: Theme,
  language: Language,
): void {
  const { games, setup, results, roundResult, target, aimedAtBy } = round;
  const words = versusWords[language];
  const names = seatNames(setup, words, true);
  const isBattle = setup.mode.kind === 'versus';
  const hasTeams = teamsOf(setup).length < games.length;
  const places = placesIn(round);
  const ranked = rankedSeats(round);
  const { x, y, width, height } = box;
  const left = games.filter((game) => !isOver(game)).length;
  canvas.write(
    x,
    y,
    `${words.round(results.length + Number(!roundResult))} · ${words.standing(left, games.length)}`,
    theme.label,
  );

  // In a crowd, the lines go first to those who matter to the player.
  const listed = new Set([...new Set([shown, target ?? shown, ...aimedAtBy, ...ranked])].slice(0, height - 2));
  const isAiming = !roundResult && round.seat !== null && !isOver(round.game);
  let line = y + 2;
  for (const seat of ranked) {
    if (!listed.has(seat)) continue;
    const game = games[seat];
    const { team } = setup.seats[seat];
    const ink = seat === shown ? theme.strong : isOver(game) ? theme.label : theme.text;
    const place = isBattle && !roundResult && places[seat] === 1 ? '' : places[seat];
    const aims = isAiming ? `${aimedAtBy.includes(seat) ? '<' : ' '}${seat === target ? '>' : ' '}` : '';
    const filled = Math.min(BAR, Math.ceil((BAR * stackHeight(game.board)) / game.rules.field.height));
    const bar = `${'━'.repeat(filled)}${'·'.repeat(BAR - filled)}`;
    const isThreatened = isBattle && !isOver(game) && isInDanger(game);
    const figure = !isBattle ? raceFigure(game) : isOver(game) ? words.out : `${isThreatened ? '!' : ''}${bar}`;
    canvas.writeRight(x + 3, line, String(place), ink);
    canvas.write(x + 3, line, aims, theme.accent);
    canvas.write(x + 6, line, canvas.clip(`${hasTeams ? `[${team + 1}] ` : ''}${names[seat]}`, width - BAR - 10), ink);
    canvas.writeRight(x + width - 2, line, figure, isThreatened ? theme.accent : ink);
    canvas.writeRight(x + width, line++, String(winsOf(results, team) || ''), theme.strong);
  }
}
