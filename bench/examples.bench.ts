import { readFileSync } from 'node:fs';
import { FULL_PACE } from '../src/bot/driver.ts';
import { botSetup, playPiece } from '../src/bot/self-play.ts';
import { Thinker } from '../src/bot/thinker.ts';
import { isOver } from '../src/engine/state.ts';
import { startGame } from '../src/modes/setup.ts';
import { resolveRules } from '../src/rules/file.ts';
import { report } from './report.ts';

// Whether the computer survives rule files that it was never tuned for.

const PIECES = { pentominoes: 200, 'small-pieces': 1000, 'eighth-piece': 1000, 'score-levels': 1000, invisible: 1000 };
const GAMES = Number(process.env.GAMES ?? 10);
/** About a hundredth of what it scores in its usual 100 ms. A count gives the same games on any machine. */
const BUDGET = { nodes: 5000 };

for (const [name, pieces] of Object.entries(PIECES)) {
  const rules = resolveRules(JSON.parse(readFileSync(`examples/${name}.json`, 'utf8')));
  let survived = 0;
  for (let seed = 1; seed <= GAMES; seed++) {
    const game = startGame(botSetup(rules, seed, false));
    const thinker = new Thinker();
    while (game.pieces < pieces && !isOver(game)) playPiece(game, BUDGET, FULL_PACE, thinker);
    if (!isOver(game)) survived++;
  }
  report(`${name}: games that lasted ${pieces} pieces`, survived, `of ${GAMES}`, { atLeast: GAMES });
}
