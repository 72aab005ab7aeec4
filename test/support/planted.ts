import { inputsFor } from '../../src/bot/driver.ts';
import { search } from '../../src/bot/local-search.ts';
import { waitUntil } from '../../src/bot/rehearsal.ts';
import { BOT_HANDLING } from '../../src/bot/self-play.ts';
import { think } from '../../src/bot/think.ts';
import { viewOf } from '../../src/bot/view.ts';
import { boardAfter } from '../../src/coach/reason.ts';
import { applyInput } from '../../src/engine/game.ts';
import { isOver } from '../../src/engine/state.ts';
import { createSetup, ranksByTime, startGame } from '../../src/modes/setup.ts';
import { soloReplay } from '../../src/replay/replay.ts';
import { Session } from '../../src/session/session.ts';
import { seatBots } from '../../src/session/versus.ts';

const PACE = { waitMs: 200, keyMs: 60 };

function countHoles({ rows }) {
  let covered = 0;
  return rows.reduceRight((holes, row) => {
    covered |= row;
    return holes + (covered & ~row).toString(2).replaceAll('0', '').length;
  }, 0);
}

/** The computer's game, except that each piece whose number is in `blunders` goes where it covers the most cells. */
export function plantedGame(setup, { pieces, nodes, blunders = [] }) {
  const game = startGame(setup);
  const inputs = [];
  while (game.pieces < pieces) {
    waitUntil(game, () => viewOf(game) !== null);
    if (isOver(game)) break;
    const number = game.pieces + 1;
    const { moves } = think({ ...viewOf(game), calm: ranksByTime(setup) }, { nodes });
    const holes = ({ placement }) => countHoles(boardAfter(game, placement).board);
    const ranked = blunders.includes(number) ? moves.toSorted((a, b) => holes(b) - holes(a)) : moves;
    for (const input of inputsFor(game, ranked, PACE)) {
      inputs.push(input);
      applyInput(game, input);
    }
    waitUntil(game, () => game.pieces === number);
  }
  return soloReplay(setup, inputs, game);
}

/** A game or a match between levels of the computer, until it ends or the first seat has placed so many pieces. */
export async function levelsGame(rules, seed, levels, pieces) {
  const seats = levels.map((bot, team) => ({ team, handling: BOT_HANDLING, bot }));
  const mode = levels.length > 1 ? { kind: 'versus' } : { kind: 'practice' };
  const session = seatBots(new Session(createSetup(rules, seed, { mode, seats }), 0), () => ({ search, stop() {} }));
  for (let now = 0; session.status !== 'over' && session.game.pieces < pieces; now += 17) {
    for (const seat of levels.keys()) session.tick(now, seat);
    await new Promise((resolve) => process.nextTick(resolve));
  }
  return session.replay();
}
