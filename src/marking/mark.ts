import type { Rules } from '../engine/rules.ts';
import type { GameEvent } from '../engine/state.ts';
import type { InputError } from '../i18n/problem.ts';
import { type Answer, answerTo, type Case, isPlayable, makeInput, parseOutput, playCase } from './case.ts';
import { ASPECTS, type Aspect, differenceOf, pieceOffset } from './compare.ts';
import type { CaseGroup, Topic } from './generate.ts';
import type { Check, Control, GroupName } from './group.ts';
import { shrink } from './shrink.ts';

/** One run of a student's program. */
export interface Reply {
  readonly output: string;
  /** Why it did not end properly. */
  readonly error: InputError | null;
  /** Whether it ran until it was stopped. Such runs are slow, so few are made. */
  readonly isCutOff: boolean;
}

export interface Marking {
  /** From 0 to 100. Every group counts the same. */
  readonly mark: number;
  readonly groups: readonly { readonly name: GroupName; readonly passed: number; readonly total: number }[];
  /** The shortest failing case. */
  readonly failure: { readonly test: Case; readonly reply: Reply } | null;
  readonly error: InputError | null;
}

/** Runs that may be cut off: in one group, and before the program has ever answered. */
const MOST_CUT_OFF = { inGroup: 2, atFirst: 2 };
/** After so many topics in a row that the program reached by no route, only the first route of each is tried. */
const MOST_UNREACHED = 3;
const SHRINKING_RUNS = 80;
/** What a control compares, if not the whole field. */
const CONTROL_ASPECTS: Partial<Record<Control, readonly Aspect[]>> = {
  stack: ['lines', 'stack'],
  'no-clear': ['lines', 'stack'],
  score: ['score'],
};

/** The marks of a program that could not be started. */
export function unmarked(groups: readonly CaseGroup[], error: InputError): Marking {
  const none = groups.map(({ name, topics }) => ({ name, passed: 0, total: topics.length }));
  return { mark: 0, groups: none, failure: null, error };
}

/** Plays every case through a program. `run` may be called several times at once. */
export async function markProgram(
  rules: Rules,
  groups: readonly CaseGroup[],
  run: (input: string) => Promise<Reply>,
): Promise<Marking> {
  const program = new Examinee(rules, run);
  const [first, ...rest] = groups;
  // The first group alone finds a program that only ever hangs.
  const failed = [await program.failedIn(first), ...(await Promise.all(rest.map((group) => program.failedIn(group))))];
  const shortest = failed
    .flat()
    .map(([check]) => check)
    .filter(({ test }) => program.replyTo(test))
    .toSorted((a, b) => a.test.moves.length - b.test.moves.length)
    .at(0);
  const error = groups
    .flatMap(({ topics }) => topics.flatMap(([{ test }]) => program.replyTo(test)?.error ?? []))
    .at(0);

  // A fault is charged to the earliest group that shows it. Whole games show every fault, and so cannot take the blame.
  for (let at = groups.length - 1; at >= 0 && program.hasShownPiece; at--) {
    const isBlamed = (topics: Topic[], other: number): boolean =>
      other !== at && groups[other].name !== 'game' && topics.length > 0;
    if (failed.some(isBlamed)) failed[at] = await program.stillFailed(failed[at], groups[at].topics.length);
  }

  const counts = groups.map(({ name, topics: { length } }, at) => ({
    name,
    passed: length - failed[at].length,
    total: length,
  }));
  const share = counts.reduce((sum, { passed, total }) => sum + passed / total, 0) / counts.length;
  const mark = shortest ? Math.min(99, Math.round(100 * share)) : 100;
  return { mark, groups: counts, failure: shortest ? await program.shrunk(shortest.test) : null, error: error ?? null };
}

/** A program under examination. It is asked no case twice. */
class Examinee {
  hasShownPiece = false;
  readonly #rules: Rules;
  readonly #run: (input: string) => Promise<Reply>;
  readonly #replies = new Map<string, Reply>();

  constructor(rules: Rules, run: (input: string) => Promise<Reply>) {
    this.#rules = rules;
    this.#run = run;
  }

  replyTo(test: Case): Reply | undefined {
    return this.#replies.get(makeInput(test));
  }

  async failedIn({ topics }: CaseGroup): Promise<Topic[]> {
    const failed: Topic[] = [];
    let cutOff = 0;
    for (const topic of topics) {
      const [{ test, aspects }] = topic;
      const isGivenUp = cutOff >= MOST_CUT_OFF.inGroup || this.#onlyHangs();
      if (isGivenUp || !(await this.#passes(test, aspects))) failed.push(topic);
      if (!isGivenUp && this.replyTo(test)?.isCutOff) cutOff++;
    }
    return failed;
  }

  /**
   * Gives another chance to each topic whose case went wrong before it came to what it tests. One that the program
   * reaches by no route is not held against it, if it has earned at least half of the group's `total`.
   */
  async stillFailed(topics: readonly Topic[], total: number): Promise<Topic[]> {
    const [failed, unreached]: Topic[][] = [[], []];
    let streak = 0;
    for (const topic of topics) {
      const routes = streak < MOST_UNREACHED ? topic : topic.slice(0, 1);
      const verdict = this.replyTo(topic[0].test) ? await this.#tryRoutes(routes) : 'failed';
      streak = verdict === 'unreached' ? streak + 1 : 0;
      if (verdict !== 'passed') (verdict === 'failed' ? failed : unreached).push(topic);
    }
    return 2 * (failed.length + unreached.length) <= total ? failed : [...failed, ...unreached];
  }

  async shrunk(failing: Case): Promise<Marking['failure']> {
    const first = await this.#ask(failing);
    let runs = first.isCutOff ? SHRINKING_RUNS : 0;
    const test = await shrink(this.#rules, failing, async (each) => {
      if (!this.replyTo(each) && ++runs > SHRINKING_RUNS) return false;
      const { error, isCutOff } = await this.#ask(each);
      if (isCutOff && each !== failing) runs = SHRINKING_RUNS;
      // A crash must not take the place of a wrong answer, nor the other way round.
      return error?.code === first.error?.code && !(await this.#passes(each, ASPECTS));
    });
    return { test, reply: await this.#ask(test) };
  }

  #onlyHangs(): boolean {
    return this.#replies.size >= MOST_CUT_OFF.atFirst && [...this.#replies.values()].every(({ isCutOff }) => isCutOff);
  }

  async #ask(test: Case): Promise<Reply> {
    const input = makeInput(test);
    const reply = this.#replies.get(input) ?? (await this.#run(input));
    this.#replies.set(input, reply);
    return reply;
  }

  async #answer(test: Case): Promise<Answer | null> {
    const { output, error } = await this.#ask(test);
    const answer = parseOutput(output, test);
    if (error || 'kind' in answer) return null;
    this.hasShownPiece ||= output.includes('@');
    return answer;
  }

  async #passes(test: Case, aspects: readonly Aspect[]): Promise<boolean> {
    const answer = await this.#answer(test);
    return answer !== null && !differenceOf(answerTo(this.#rules, test), answer, aspects);
  }

  async #tryRoutes(routes: Topic): Promise<'passed' | 'failed' | 'unreached'> {
    for (const check of routes) {
      if (await this.#passes(check.test, check.aspects)) return 'passed';
      if (this.replyTo(check.test)?.isCutOff) return 'failed';
      const setback = await this.#failedControl(check);
      if (!setback) return 'failed';
      if (await this.#isOnlyDisplaced(setback, check)) return 'passed';
    }
    return 'unreached';
  }

  async #failedControl({ test, controls }: Check): Promise<Case | null> {
    for (const control of controls) {
      const simpler = controlCase(this.#rules, test, control);
      const aspects = CONTROL_ASPECTS[control] ?? ['stack', 'piece'];
      if (isPlayable(this.#rules, simpler) && !(await this.#passes(simpler, aspects))) return simpler;
    }
    return null;
  }

  /** Whether the piece was already out of place before the move that is tested, and is just as far out after it. */
  async #isOnlyDisplaced(before: Case, { test, aspects }: Check): Promise<boolean> {
    const offsets: string[] = [];
    for (const each of [before, test]) {
      const [expected, got] = [answerTo(this.#rules, each), await this.#answer(each)];
      const offset = got && !differenceOf(expected, got, ['stack', 'over']) && pieceOffset(expected, got);
      if (offset) offsets.push(String(offset));
    }
    return before !== test && aspects.includes('piece') && offsets.length === 2 && offsets[0] === offsets[1];
  }
}

function controlCase(rules: Rules, test: Case, control: Control): Case {
  const { rows, moves } = test;
  if (control === 'stack' || control === 'score') return test;
  const empty = rows.map((row) => '.'.repeat(row.length));
  if (control === 'no-board') return { ...test, rows: empty };
  if (control === 'entry') return { rows: empty, queue: test.queue.slice(playCase(rules, test).taken - 1), moves: [] };
  if (control === 'no-turn')
    return { ...test, moves: moves.filter((move) => !rules.turns.some((way) => way === move)) };
  if (control !== 'no-clear') return { ...test, moves: moves.slice(0, control) };
  // The gap goes as far from the piece's way as it can.
  const withGap = (row: string): string => row.replace(row.indexOf('.') > row.length / 2 ? '#' : /#(?=\.*$)/, '.');
  const events: GameEvent[] = [];
  playCase(rules, test, events);
  const full = events.find((event) => event.kind === 'lock')?.rows ?? [];
  return { ...test, rows: rows.map((row, at) => (full.includes(rows.length - 1 - at) ? withGap(row) : row)) };
}
