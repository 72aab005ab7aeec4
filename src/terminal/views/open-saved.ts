import type { Rules } from '../../engine/rules.ts';
import { isSolo } from '../../modes/setup.ts';
import { selectionOf } from '../../session/retry.ts';
import type { App } from '../app.ts';
import { resumeSaved } from '../autosave.ts';
import { PlayView, soloView } from './play.ts';

/** Opens a saved game or match, paused. Its player becomes the current one. */
export function openSaved(app: App, path: string, ruleSets: readonly Rules[]): void {
  const game = resumeSaved(app, path);
  if (!game) return;
  app.players.switchTo(game.player);
  if (game.session.setup.mode.kind === 'challenge' && !game.session.setup.assisted)
    void import('../learn/challenges.ts').then(({ challengeView }) => app.open(challengeView(app, game)));
  else if (isSolo(game.session.setup))
    app.open(new PlayView(app, game, () => soloView(app, selectionOf(game.session.setup, ruleSets))));
  else void import('./versus.ts').then(({ matchView }) => app.open(matchView(app, game, ruleSets)));
}
