import type { Bot } from '../../bot/bot.ts';
import { copyGame } from '../../engine/copy.ts';

/** A round may end, and the next begin, before an answer comes. The new question then waits for the old answer. */
export function oneAtATime(suggest: Bot['suggest']): Bot['suggest'] {
  let latest: Promise<unknown> = Promise.resolve();
  return (view, game) => {
    const asAsked = copyGame(game);
    const turn = latest.then(() => suggest(view, asAsked));
    latest = turn;
    return turn;
  };
}
