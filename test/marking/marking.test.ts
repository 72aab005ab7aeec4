import { expect, test } from 'vitest';
import { hostedProblem } from '../../src/i18n/problems/hosted.ts';
import { answerTo, CASE_LIMITS, makeInput, makeOutput, parseOutput } from '../../src/marking/case.ts';
import { generateCases } from '../../src/marking/generate.ts';
import { markProgram } from '../../src/marking/mark.ts';
import { describeFailure } from '../../src/present/failure.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { markStudent } from '../support/marking.ts';
import { FAULTS, studentGame } from '../support/student-game.ts';

const { course, tetrix } = BUILT_IN;
const extended = (parts) => resolveRules({ extends: 'course', ...parts }, 'own', course);
const cases = generateCases(course, 1, 'marked');
const inputsOf = (groups) => groups.flatMap(({ topics }) => topics.map(([{ test }]) => makeInput(test)));

test('the manual’s example gives its output, and any white space reads alike', () => {
  const small = extended({ field: { width: 4, height: 5 } });
  const example = { rows: ['....', '....', '....', '....', '##..'], queue: ['O', 'O'], moves: ['right', 'drop'] };
  const answer = answerTo(small, example);
  expect(makeInput(example)).toBe('4 5\n....\n....\n....\n....\n##..\nOO\n2\nright drop\n');
  expect(makeOutput(answer)).toBe('.@@.\n.@@.\n....\n....\n..##\n1 1 0\n');
  expect(parseOutput(`\ufeff${makeOutput(answer).replaceAll('\n', ' \r\n')}`, example)).toEqual(answer);
  expect(parseOutput(`${makeOutput(answer)}Done`, example)).toEqual({ kind: 'badFigures', text: '1 1 0 Done' });
});

test('a seed fixes the cases, and none of them was handed out', () => {
  expect(inputsOf(generateCases(course, 1, 'marked'))).toEqual(inputsOf(cases));
  const samples = inputsOf(generateCases(course, 1, 'sample'));
  expect(samples.filter((input) => inputsOf(cases).includes(input))).toEqual([]);
  for (const { test } of cases.flatMap(({ topics }) => topics.flat())) {
    expect(test.queue.length <= CASE_LIMITS.pieces && test.moves.length <= CASE_LIMITS.moves).toBe(true);
  }
});

test('a right program has full marks', async () => {
  expect(await markStudent(course, cases)).toMatchObject({ mark: 100, failure: null, error: null, failed: [] });
});

test.each(Object.entries(FAULTS))(
  'each fault in %s is caught there, and leaves most of the mark',
  async (group, faults) => {
    for (const fault of faults) {
      const { failed, groups, mark, failure } = await markStudent(course, cases, fault);
      expect(failed, fault).toContain(group);
      expect(mark, fault).toBeGreaterThan(65);
      expect(failure.reply.output, fault).not.toBe(makeOutput(answerTo(course, failure.test)));
      // Where a piece enters bears on when the game ends, and whole games show every fault.
      const others = groups.filter(({ name }) => ![group, 'game', group === 'spawn' && 'end'].includes(name));
      const mostLost = Math.max(...others.map(({ passed, total }) => total - passed));
      expect(mostLost, fault).toBeLessThanOrEqual(group === 'score' ? 0 : 2);
    }
  },
);

test.each([
  ['enters left', [], 'The falling piece is 1 column too far left.'],
  ['turns through ceiling', ['cw'], 'The falling piece has the wrong shape or rotation.'],
  ['scores drops', ['drop'], expect.stringMatching(/^The score should be 0, but the program says 1\d\.$/)],
])('the failure of a program that %s is shrunk and explained', async (fault, moves, sentence) => {
  const { failure } = await markStudent(course, cases, fault);
  expect([failure.test.moves, failure.test.rows.join().includes('#')]).toEqual([moves, false]);
  expect(describeFailure(course, failure, 'en')).toEqual(sentence);
});

test('the lost bonus of the original tetrix costs only the score', async () => {
  const groups = generateCases(tetrix, 1, 'marked');
  expect((await markStudent(tetrix, groups)).mark).toBe(100);
  expect((await markStudent(tetrix, groups, 'bonus overwritten')).failed).toEqual(['score', 'game']);
});

test('a rule file with its own pieces, kicks and a hold is marked as well', async () => {
  const rules = extended({
    field: { width: 7, height: 12 },
    shapes: { D: ['0,0'], P: ['0,0 1,0 0,-1 1,-1 0,-2', '0,0 -1,0 1,0 0,-1 1,-1'], S: null, Z: null },
    kicks: {
      kind: 'list',
      offsets: [
        [1, 0],
        [-1, 0],
      ],
    },
    turns: ['cw', 'ccw', 'flip'],
    hold: true,
  });
  const groups = generateCases(rules, 1, 'marked');
  const failedBy = async (fault) => (await markStudent(rules, groups, fault)).failed.filter((name) => name !== 'game');
  expect(await Promise.all(['', 'kicks reversed', 'holds twice', 'holds once'].map(failedBy))).toEqual([
    [],
    ['turn'],
    ['hold'],
    ['hold'],
  ]);
});

test('a program that only hangs is soon given up, and one that hangs on clears loses little else', async () => {
  const hang = { output: '', error: hostedProblem.silent(2), isCutOff: true };
  let runs = 0;
  const never = await markProgram(course, cases, async () => ++runs && hang);
  expect([never.mark, never.error, runs]).toEqual([0, hang.error, 2]);
  const play = studentGame(course);
  const { groups } = await markProgram(course, cases, async (input) =>
    / 0 \d\n$/.test(play(input)) ? { output: play(input), error: null, isCutOff: false } : hang,
  );
  expect(groups.slice(0, 5).map(({ passed, total }) => passed === total)).toEqual([true, true, true, true, false]);
});
