import fc from 'fast-check';
import { ACTIONS, DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';

const { modern } = BUILT_IN;

/** Four columns, where even random keys clear lines and attack. */
export const narrow = { ...modern, field: { ...modern.field, width: 4 }, spawn: { ...modern.spawn, x: 0 } };

export function matchSetup(changes = {}) {
  return { rules: modern, seed: 1, firstTo: 2, handling: [DEFAULT_HANDLING, DEFAULT_HANDLING], ...changes };
}

export function tap(side, action, time) {
  return [true, false].map((down) => ({ side, action, down, time }));
}

/** Both sides' random taps and holds, in order of time. */
export const randomInputs = fc
  .array(
    fc.record({
      side: fc.constantFrom(0, 1),
      action: fc.constantFrom(...ACTIONS, 'drop', 'drop', 'drop'),
      gap: fc.integer({ min: 0, max: 90 }),
      isTap: fc.constantFrom(true, true, true, false),
    }),
    { minLength: 300, maxLength: 500 },
  )
  .map((steps) => {
    let time = 0;
    return steps.flatMap(({ side, action, gap, isTap }) => {
      time += gap;
      return tap(side, action, time).slice(0, isTap ? 2 : 1);
    });
  });
