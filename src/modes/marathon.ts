import { hasGoal } from '../engine/rules.ts';
import { defineMode } from './definition.ts';

/** The rule set's own game. `endless` sets aside its goal, if it has one. */
export const marathon = defineMode({
  kind: 'marathon',
  names: ['marathon', 'endless'],
  hasCountdown: false,
  fields: { endless: [false, true] },
  create: (name, rules) => ({ kind: 'marathon', endless: name === 'endless' && hasGoal(rules) }),
  nameOf: ({ endless }) => (endless ? 'endless' : 'marathon'),
  goal: ({ endless }, { ending }) => ({
    measure: 'score',
    keepsLevel: false,
    lines: endless ? undefined : (ending.lines ?? undefined),
    score: endless ? undefined : ending.score,
  }),
});
