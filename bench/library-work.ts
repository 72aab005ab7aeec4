import { type Action, createGame, RULE_NAMES, type RuleName } from '../src/api/index.ts';
import { createRandom, draw } from '../src/engine/random.ts';

// The work that library.bench.ts times in several versions. Each job returns a figure on which they must agree.

export { RULE_NAMES };

const random = createRandom(1, 'pieces');
/** Each piece gets 0 to 3 turns, 0 to 5 steps left or right, and a hard drop. */
export const PLANS = Array.from({ length: 4096 }, (): Action[] => {
  const [turns, columns] = [draw(random, 4), draw(random, 11) - 5];
  return [...Array(turns).fill('cw'), ...Array(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right'), 'drop'];
});

/** A game that is lost starts again. Returns how many were. */
export function playWholeGames(rules: RuleName, pieces: number): number {
  let game = createGame({ rules });
  let games = 0;
  for (let piece = 0; piece < pieces; piece++) {
    for (const action of PLANS[piece % PLANS.length]) game.tap(action);
    if (!game.over) continue;
    game = createGame({ rules, seed: piece });
    games++;
  }
  return games;
}

/** The same keys in all eight sets, 20 ms apart. Returns the sum of the games' times and scores. */
export function playEverySet(pieces: number): number {
  let total = 0;
  for (const rules of RULE_NAMES) {
    let game = createGame({ rules });
    for (let piece = 0; piece < pieces; piece++) {
      for (const action of PLANS[piece % PLANS.length]) game.tap(action, game.time + 20);
      if (!game.over) continue;
      total += game.time + game.state().score;
      game = createGame({ rules, seed: piece });
    }
  }
  return total;
}

/** A bot's loop, which plays the first placement. Returns how many were listed, and the time that the games took. */
export function viewAndPlace(rules: RuleName, gravity: boolean, pieces: number): string {
  let game = createGame({ rules, gravity });
  let [listed, time] = [0, 0];
  for (let piece = 0; piece < pieces; piece++) {
    const { placements } = game.view();
    game.place(placements[0]);
    listed += placements.length;
    if (!game.over) continue;
    time += game.time;
    game = createGame({ rules, gravity, seed: piece });
  }
  return `${listed} ${time}`;
}
