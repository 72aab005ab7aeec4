import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/engine/action.ts';
import { frameEnd } from '../../src/engine/clock.ts';
import { copyGame } from '../../src/engine/copy.ts';
import { advance, advanceFrame, press, release, tap } from '../../src/engine/game.ts';
import { createRandom, draw } from '../../src/engine/random.ts';
import { snapshot } from '../../src/engine/snapshot.ts';
import { isOver } from '../../src/engine/state.ts';
import { RULE_NAMES } from '../../src/rules/built-in.ts';
import { gameOf } from '../support/game.ts';

test.each(RULE_NAMES)(
  'in %s, a copy that taps and steps by frames stays equal to a game that does neither',
  (rules) => {
    const random = createRandom(1, 'pieces');
    for (let seed = 0; seed < 12; seed++) {
      const handling = { arr: 33 * (seed % 2), dasCut: 20 * (seed % 3) };
      const plain = gameOf(rules, { seed, handling, gravity: seed % 4 > 0, countdown: 100 * (seed % 2) });
      let quick = copyGame(plain, plain.events.slice());
      for (let step = 0; step < 300 && !isOver(plain); step++) {
        expect(JSON.stringify(snapshot(quick))).toBe(JSON.stringify(snapshot(plain)));
        const [kind, action, time] = [draw(random, 20), ACTIONS[draw(random, 8)], plain.time + 30 * draw(random, 3)];
        if (kind === 0) for (const game of [plain, quick]) press(game, action, time);
        else if (kind === 1) quick = copyGame(quick, quick.events);
        else if (kind < 6) {
          advance(plain, plain.time < 0 ? 0 : frameEnd(plain.frame));
          advanceFrame(quick);
        } else {
          press(plain, action, time);
          release(plain, action, time);
          tap(quick, action, time);
        }
      }
      expect(quick.events).toEqual(plain.events);
    }
  },
);
