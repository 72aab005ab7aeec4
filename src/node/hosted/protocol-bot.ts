import { setTimeout as wait } from 'node:timers/promises';
import type { Bot } from '../../bot/bot.ts';
import { reachableMoves } from '../../bot/reach.ts';
import { catchUp, chooseMove, rulesMessage, TBP_FIELD, type TbpPosition } from '../../bot/tbp-host.ts';
import type { Rules } from '../../engine/rules.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { hasSevenPieces } from '../../rules/pieces.ts';
import type { Program } from '../confine/confine.ts';
import { excerpt } from '../programs/run.ts';
import { BOT_LIMITS, BotProcess, type Listeners } from './bot-process.ts';
import { oneAtATime } from './one-at-a-time.ts';

export function checkProtocolRules({ field: { width }, shapes }: Rules): void {
  if (!hasSevenPieces(shapes)) throw hostedProblem.otherPieces();
  if (width !== TBP_FIELD.width) throw hostedProblem.fieldWidth(width);
}

/** A command that speaks the Tetris Bot Protocol. */
export function protocolBot(program: Program, thinkMs: number, listeners: Listeners): Bot {
  const child = new BotProcess(program, 'json', listeners);
  let greeting: Promise<void> | undefined;
  let believes: TbpPosition | null = null;
  let answerMs = 0;

  async function greet(rules: Rules): Promise<void> {
    checkProtocolRules(rules);
    await child.receive(['info'], BOT_LIMITS.startMs);
    child.send(rulesMessage(rules));
    const { type, reason } = await child.receive(['ready', 'error'], BOT_LIMITS.startMs);
    if (type === 'error') throw hostedProblem.refusedRules(excerpt(String(reason)));
  }

  const takeTurn: Bot['suggest'] = async (view, game) => {
    greeting ??= greet(view.rules);
    await greeting;
    for (const message of catchUp(believes, view, game)) child.send(message);
    // Some bots think when they are asked, and others in the background until then. Both get the same time in all.
    if (thinkMs - answerMs >= 1) await wait(thinkMs - answerMs);
    const askedAt = performance.now();
    child.send({ type: 'suggest' });
    const { moves } = await child.receive(['suggestion'], thinkMs + BOT_LIMITS.lateMs);
    answerMs = performance.now() - askedAt;
    if (!Array.isArray(moves) || moves.length === 0) throw hostedProblem.noMove();
    const choice = chooseMove(moves, reachableMoves(game), view, game);
    if (!choice) throw hostedProblem.illegalMove(excerpt(JSON.stringify(moves[0])));
    child.send({ type: 'play', move: choice.said });
    believes = choice.believes;
    return { moves: [choice.move] };
  };

  return {
    suggest: oneAtATime(takeTurn),
    stop() {
      if (believes) child.send({ type: 'stop' });
      child.send({ type: 'quit' });
      child.close();
    },
  };
}
