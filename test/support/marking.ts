import { hostedProblem } from '../../src/i18n/problems/hosted.ts';
import { markProgram } from '../../src/marking/mark.ts';
import { studentGame } from './student-game.ts';

/** Marks the student's game in this process. `failed` names the groups that lost a case. */
export async function markStudent(rules, groups, fault) {
  const play = studentGame(rules, fault);
  const marking = await markProgram(rules, groups, async (input) => {
    try {
      return { output: play(input), error: null, isCutOff: false };
    } catch (error) {
      return { output: '', error: hostedProblem.exited(1, error.message), isCutOff: false };
    }
  });
  return { ...marking, failed: marking.groups.filter(({ passed, total }) => passed < total).map(({ name }) => name) };
}
