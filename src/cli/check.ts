import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Language } from '../i18n/language.ts';
import { InputError } from '../i18n/problem.ts';
import { programProblem } from '../i18n/problems/program.ts';
import { generateCases } from '../marking/generate.ts';
import { type Marking, markProgram, type Reply, unmarked } from '../marking/mark.ts';
import { type Prepared, prepare } from '../node/programs/build.ts';
import { causeOfExit, runOnce, type TimedProgram } from '../node/programs/run.ts';
import { expandPattern, mainPathOf, namesApart, parseSubmission } from '../node/programs/submission.ts';
import { randomSeed } from '../session/selection.ts';
import { admitPrograms, type ConfineOptions, exitOn } from './admit-bots.ts';
import { type CheckOutput, reportMarks } from './check-table.ts';
import { loadRules } from './load-rules.ts';
import { EXIT } from './output.ts';
import { Progress } from './progress.ts';
import { checkXlsxPath } from './xlsx.ts';

export interface CheckOptions extends ConfineOptions, CheckOutput {
  readonly seed?: number;
}

const MOST_PROGRAMS = 1000;
/** Of processor time, for one case. */
const CASE_SECONDS = 2;

export async function runCheck(
  rulesText: string,
  patterns: readonly string[],
  options: CheckOptions,
  language: Language,
): Promise<void> {
  const { seed = randomSeed() } = options;
  const rules = await loadRules(rulesText);
  const typed = patterns.flatMap(expandPattern);
  if (typed.length > MOST_PROGRAMS) throw programProblem.tooManyPrograms(MOST_PROGRAMS);
  const submissions = typed.map(parseSubmission);
  if (options.xlsx !== undefined) checkXlsxPath(options.xlsx);
  exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
  const prepared = await admitPrograms(submissions, prepare, options, language);
  const groups = generateCases(rules, seed, 'marked');

  // One process more than there are cores, since each spends some of its time waiting to be set up.
  const [processes, programs] = [0, 1].map(() => pLimit(availableParallelism() + 1));
  const progress = new Progress(submissions.length);
  let done = 0;
  async function mark({ build }: Prepared): Promise<Marking> {
    const built = await processes(build);
    if (built instanceof InputError) return unmarked(groups, built);
    const program = { ...built, cpuSeconds: CASE_SECONDS };
    return markProgram(rules, groups, (input) => processes(ask, program, input));
  }
  const marked = prepared.map((each) => programs(mark, each).finally(() => progress.show(++done)));
  const markings = await Promise.all(marked).finally(() => progress.clear());
  const names = namesApart(submissions.map((each) => ({ name: each.name, path: mainPathOf(each) })));
  const rows = markings.map((marking, at) => ({ name: names[at], ...marking }));
  if (rows.some((row) => row.mark < 100)) process.exitCode = EXIT.failedCheck;
  await reportMarks({ rules, seed, rows }, options, language);
}

async function ask(program: TimedProgram, input: string): Promise<Reply> {
  const { output, errors, status, stopped } = await runOnce(program, input);
  // `void main` leaves any exit code, so that alone is no fault in a program that printed its last line.
  const hasEnded = status === 0 || (typeof status === 'number' && /\d\s+\d+\s+[01]\s*$/.test(output.slice(-200)));
  return { output, error: stopped ?? (hasEnded ? null : causeOfExit(status, errors)), isCutOff: stopped !== null };
}
