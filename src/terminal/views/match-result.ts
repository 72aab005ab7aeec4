import { gameWords } from '../../i18n/game.ts';
import { versusWords } from '../../i18n/versus.ts';
import { rungBeaten } from '../../modes/ladder.ts';
import { changeLadder } from '../../node/ladder.ts';
import { matchFigures, roundScore, winnerText } from '../../present/match-figures.ts';
import { withBeaten } from '../../records/ladder.ts';
import type { Session } from '../../session/session.ts';
import type { App } from '../app.ts';
import type { ActiveGame } from '../autosave.ts';
import type { Theme } from '../screen/theme.ts';
import type { PanelLine } from '../screen/widgets.ts';
import { terminalWords } from '../words.ts';

export async function recordMatch(app: App, game: ActiveGame): Promise<void> {
  const rung = rungBeaten(game.session.setup, game.session.result.winner);
  const { player } = game;
  if (rung && player) app.trySaving(() => changeLadder((now) => withBeaten(now, player, rung), app.report));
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
  return [[winnerText(setup, result.winner ?? null, app.say(versusWords)), theme.strong, score], ...rows];
}
