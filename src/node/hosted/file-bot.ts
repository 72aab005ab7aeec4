import type { Bot } from '../../bot/bot.ts';
import { findMove, playerView } from '../../bot/player-view.ts';
import { reachableMoves } from '../../bot/reach.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import type { Program } from '../confine/confine.ts';
import { BOT_LIMITS, BotProcess, type Listeners } from './bot-process.ts';
import { oneAtATime } from './one-at-a-time.ts';

/** The runner of a JavaScript file whose default export takes a view and returns one of its placements. */
export function fileBot(program: Program, thinkMs: number, listeners: Listeners): Bot {
  const child = new BotProcess(program, 'runner', listeners);
  async function load(): Promise<void> {
    const { type } = await child.receive(['ready', 'error'], BOT_LIMITS.startMs);
    if (type === 'error') throw hostedProblem.noFunction();
  }
  let loading: Promise<void> | undefined;
  const takeTurn: Bot['suggest'] = async (_, game) => {
    const moves = reachableMoves(game);
    const view = playerView(game, moves);
    loading ??= load();
    await loading;
    child.send({ type: 'view', view });
    const move = findMove(game, moves, await child.receive(['placement'], thinkMs + BOT_LIMITS.lateMs));
    if (!move) throw hostedProblem.notAPlacement();
    return { moves: [move] };
  };
  return { suggest: oneAtATime(takeTurn), stop: () => child.close() };
}
