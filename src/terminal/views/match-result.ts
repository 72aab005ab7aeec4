import { gameWords } from '../../i18n/game.ts';
import { resultWords } from '../../i18n/result.ts';
import { versusWords } from '../../i18n/versus.ts';
import type { EndedMatch } from '../../match/feed.ts';
import { rungBeaten } from '../../modes/ladder.ts';
import { changeStore } from '../../node/store-file.ts';
import { matchFigures, roundScore, winnerText } from '../../present/match-figures.ts';
import { localRating, type MatchRating, ratingText } from '../../present/rating.ts';
import { roundSummaries } from '../../present/result-rounds.ts';
import { ladderStore, withBeaten } from '../../records/ladder.ts';
import type { Session } from '../../session/session.ts';
import type { App } from '../app.ts';
import type { ActiveGame } from '../autosave.ts';
import type { Theme } from '../screen/theme.ts';
import type { PanelLine } from '../screen/widgets.ts';
import { terminalWords } from '../words.ts';

export async function recordMatch(app: App, game: ActiveGame): Promise<void> {
  const rung = rungBeaten(game.session.setup, game.session.result.winner);
  const { player } = game;
  if (rung && player) app.trySaving(() => changeStore(ladderStore, (now) => withBeaten(now, player, rung), app.report));
  const { entry } = await app.games.record(game);
  app.exitMessages.add(app.say(terminalWords).matchSaved(entry.id));
}

/** The panel over a match that is paused or over: how it stands and, at the end, each seat's totals. */
export function matchPanelLines(app: App, session: Session, theme: Theme): PanelLine[] {
  const { setup, results, result, status } = session;
  const words = app.say(gameWords);
  const score = roundScore(setup, results).join(' : ');
  if (status !== 'over') return [[words.paused, theme.strong, score]];
  const totals = setup.seats.map((_, seat) => matchFigures(session, seat));
  const rows = totals[0].map(
    ([name], row): PanelLine => [words.figures[name], theme.label, totals.map((each) => each[row][1]).join(' : ')],
  );
  const winner = result.winner ?? null;
  return [
    [
      winnerText(setup, winner, app.say(versusWords)),
      winner === setup.seats[0].team ? theme.accent : theme.strong,
      score,
    ],
    ...rows,
    ...roundLines(app, session, 0, theme),
    ...ratingLines(app, localRating(setup), theme),
  ];
}

/** Each round with its length and, in a battle, the attack of the player and of their strongest opponent. */
export function roundLines(app: App, feed: EndedMatch, own: number | null, theme: Theme): PanelLine[] {
  const { setup, results } = feed;
  const seat = own ?? 0;
  return roundSummaries(feed, own, app.say(versusWords)).map(({ title, verdict, isWon, time }, round) => {
    const { attack } = results[round];
    const theirs = Math.max(...attack.filter((_, other) => setup.seats[other].team !== setup.seats[seat].team));
    return [
      `${title}  ${time}  ${verdict}`,
      isWon ? theme.accent : theme.label,
      setup.mode.kind === 'versus' ? `${attack[seat]} : ${theirs}` : '',
    ];
  });
}

/** `wrap` breaks a sentence to the width of its panel. */
export function ratingLines(app: App, rating: MatchRating, theme: Theme, wrap = (text: string) => [text]): PanelLine[] {
  const { text, change, note } = ratingText(rating, app.language);
  const sentence = change ? note : text;
  const figure: PanelLine[] = change ? [[app.say(resultWords).rating, theme.text, `${text}  ${change}`]] : [];
  return [...figure, ...(sentence ? wrap(sentence) : []).map((line): PanelLine => [line, theme.label])];
}
