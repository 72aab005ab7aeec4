import fc from 'fast-check';
import { ACTIONS } from '../../src/engine/action.ts';
import { MAX_SEED } from '../../src/engine/random.ts';
import { RULE_NAMES } from '../../src/rules/built-in.ts';
import { repeated, setupOf } from './game.ts';

const gap = fc.oneof(fc.nat(3), fc.nat(40), fc.nat(600));

/** Timed presses and releases from time 0, some in one millisecond and some far apart. */
export const anyInputs = fc
  .array(fc.tuple(gap, fc.constantFrom(...ACTIONS), fc.boolean()), { maxLength: 300, size: 'max' })
  .map((steps) => {
    let time = 0;
    return steps.map(([wait, action, down]) => {
      time += wait;
      return { time, action, down };
    });
  });

/** Any built-in rule set and handling. Ten-wide games may start over a trench, so that random play clears lines. */
export const anySetup = fc
  .record({
    rules: fc.constantFrom(...RULE_NAMES),
    seed: fc.nat(MAX_SEED),
    startLevel: fc.constantFrom(1, 9, 19),
    mode: fc.constantFrom({ kind: 'marathon', endless: false }, { kind: 'dig', rows: 18 }, { kind: 'ultra' }),
    trench: fc.constantFrom('XXXX..XXXX', 'XXX....XXX', 'XXXXX.XXXX'),
    gravity: fc.constantFrom(true, true, false),
    countdown: fc.constantFrom(0, 1500),
    handling: fc.record({
      das: fc.integer({ min: 1, max: 300 }),
      arr: fc.constantFrom(0, 1, 33),
      softDrop: fc.constantFrom(1, 20, 'infinite'),
    }),
  })
  .map(({ rules, trench, ...options }) =>
    setupOf(rules, { ...options, board: rules === 'wide' ? [] : repeated(trench, 6) }),
  );
