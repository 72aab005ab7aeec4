import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { InputError } from '../../i18n/problem.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { programProblem } from '../../i18n/problems/program.ts';
import { cleanLine } from '../../records/name.ts';
import { type Program, startConfined, temporaryFolder } from '../confine/confine.ts';
import { type Excess, LIMITS } from '../confine/limits.ts';

/** A program's whole run on one input. */
export interface Run {
  readonly output: string;
  readonly errors: string;
  /** Its exit code, or the name of the signal that ended it. */
  readonly status: number | string;
  /** The limit that it passed, if it did. */
  readonly stopped: InputError | null;
}

const OUTPUT_MB = 1;
const KEPT_OF_ERRORS = 20_000;
/** Time on the clock for each second of processor time, so that a busy machine fails nobody. */
const CLOCK_SLACK = 3;
const QUOTED_LENGTH = 200;
const OUT_OF_MEMORY = /out of memory|MemoryError|allocation failed|memory allocation|bad_alloc/i;

let inputs: string | undefined;

export type TimedProgram = Program & { readonly cpuSeconds: number };

/** Runs a program to its end. */
export function runOnce(program: TimedProgram, input: string): Promise<Run> {
  const seconds = program.cpuSeconds;
  // A file, as an online judge gives, since `/dev/stdin` cannot be opened when it is one of Node's pipes.
  inputs ??= temporaryFolder().path;
  const path = join(inputs, crypto.randomUUID());
  writeFileSync(path, input);
  const stdin = openSync(path, 'r');
  let [output, errors] = ['', ''];
  let stopped: InputError | null = null;
  function stop(reason: InputError): void {
    stopped ??= reason;
    kill();
  }
  const { child, kill } = startConfined(program, (excess) => stop(excessProblem(excess)), stdin);
  closeSync(stdin);
  const timer = setTimeout(() => stop(programProblem.hangs(seconds)), 1000 * CLOCK_SLACK * seconds);
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    if (output.length <= OUTPUT_MB * 1e6) output += text;
    if (output.length > OUTPUT_MB * 1e6) stop(programProblem.floods(OUTPUT_MB));
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    // A compiler's first words say most, and a crash's last.
    errors += text;
    if (errors.length > 2 * KEPT_OF_ERRORS) errors = errors.slice(0, KEPT_OF_ERRORS) + errors.slice(-KEPT_OF_ERRORS);
  });
  child.on('error', ({ message }) => stop(hostedProblem.exited(-1, message)));
  return new Promise((done) => {
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      rmSync(path, { force: true, maxRetries: 3 });
      const status = statusOf(code, signal);
      done({
        output,
        errors,
        status,
        stopped: stopped ?? (status === 'SIGXCPU' ? programProblem.hangs(seconds) : null),
      });
    });
  });
}

/** Bubblewrap reports a signal as a shell does. */
export function statusOf(code: number | null, signal: string | null): number | string {
  return signal ?? Object.entries(constants.signals).find(([, number]) => 128 + number === code)?.[0] ?? code ?? -1;
}

export function excessProblem(excess: Excess): InputError {
  return excess === 'memory' ? hostedProblem.outOfMemory() : hostedProblem.manyProcesses(LIMITS.processes);
}

/** A program's own text, made fit to stand in a reason. */
export function excerpt(text: string): string {
  return cleanLine(text, QUOTED_LENGTH);
}

/** Why a program ended, from its status and what it wrote to standard error. */
export function causeOfExit(status: number | string, errors: string): InputError {
  if (OUT_OF_MEMORY.test(errors)) return hostedProblem.outOfMemory();
  const lines = errors.split('\n').filter((line) => line.trim());
  const cause = excerpt(lines.findLast((line) => /^\S*(error|exception)\b/i.test(line)) ?? lines.at(-1) ?? '');
  if (typeof status === 'string') return programProblem.crashed(status, cause);
  const isDenied = /ERR_ACCESS_DENIED|ENOENT|EROFS|FileNotFound|No such file|Read-only file/.test(errors);
  return (isDenied ? hostedProblem.exitedConfined : hostedProblem.exited)(status, cause);
}
