import { type Action, createGame, RULE_NAMES } from '../src/api/index.ts';
import { think } from '../src/bot/think.ts';
import { viewOf } from '../src/bot/view.ts';
import { createBoard } from '../src/engine/board.ts';
import { createSetup, startGame } from '../src/modes/setup.ts';
import { PERFT_RULES, perft } from '../src/movegen/perft.ts';
import { BUILT_IN } from '../src/rules/built-in.ts';

// The work that release.bench.ts times in two versions. Each job returns a figure on which they must agree.

const PLANS = Array.from({ length: 44 }, (_, index): Action[] => {
  const columns = ((index * 7) % 11) - 5;
  return [...Array(index % 4).fill('cw'), ...Array(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right'), 'drop'];
});

export const JOBS: Readonly<Record<string, () => number>> = {
  'engine, whole games of the eight sets'() {
    let total = 0;
    for (const rules of RULE_NAMES) {
      let game = createGame({ rules });
      for (let step = 0; step < 3000; step++) {
        for (const action of PLANS[step % PLANS.length]) game.tap(action, game.time + 20);
        if (!game.over) continue;
        total += game.time + game.state().score;
        game = createGame({ rules, seed: step });
      }
    }
    return total;
  },
  'placement search, perft of TIOLJ': () =>
    perft(PERFT_RULES, createBoard(PERFT_RULES.field), ['T', 'I', 'O', 'L', 'J']),
  'the computer’s search, on the eight sets'() {
    let total = 0;
    for (let seed = 0; seed < 3 * RULE_NAMES.length; seed++) {
      const view = viewOf(startGame(createSetup(BUILT_IN[RULE_NAMES[seed % RULE_NAMES.length]], seed)));
      if (view) total += think(view, { nodes: 50_000 }).nodes;
    }
    return total;
  },
};
