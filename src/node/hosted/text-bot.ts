import type { Bot } from '../../bot/bot.ts';
import { playerView } from '../../bot/player-view.ts';
import { reachableMoves } from '../../bot/reach.ts';
import { makeQuestion } from '../../bot/text-protocol.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import type { Program } from '../confine/confine.ts';
import { excerpt } from '../programs/run.ts';
import { BOT_LIMITS, BotProcess, type Listeners } from './bot-process.ts';
import { oneAtATime } from './one-at-a-time.ts';

/** A program that reads the board and a list of placements as plain text, and answers with a number. */
export function textBot(program: Program, thinkMs: number, listeners: Listeners): Bot {
  const child = new BotProcess(program, 'text', listeners);
  let startMs: number = BOT_LIMITS.startMs;
  const takeTurn: Bot['suggest'] = async (_, game) => {
    const moves = reachableMoves(game);
    const view = playerView(game, moves);
    child.write(makeQuestion(game, view));
    const { text } = await child.receive(['answer'], thinkMs + Math.max(startMs, BOT_LIMITS.lateMs));
    startMs = 0;
    const answer = String(text);
    const isNumber = /^[+-]?\d+$/.test(answer);
    const move = isNumber ? moves[Number(answer)] : undefined;
    if (move) return { moves: [move] };
    if (!isNumber) throw hostedProblem.notANumber(excerpt(answer));
    throw hostedProblem.noSuchPlacement(excerpt(answer), view.active?.piece ?? '', moves.length);
  };
  return { suggest: oneAtATime(takeTurn), stop: () => child.close() };
}
