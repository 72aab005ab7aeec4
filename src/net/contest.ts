import { parseJson, validate } from '../data/validate.ts';
import { InputError } from '../i18n/problem.ts';
import { netProblem } from '../i18n/problems/net.ts';
import { failureOf, requestHost } from './api.ts';
import {
  type ContestView,
  ContestViewSchema,
  FOLLOW_PATH,
  type FollowRequest,
  HALL_LIMITS,
  HEARTBEAT_MS,
  loadStandings,
} from './hall-calls.ts';

// A host pushes a contest's standings as lines of JSON in one long answer. An empty line says that it is still there.

const FIRST_ANSWER_MS = 8000;
const RETRY_MS = { first: 1000, longest: 15_000 } as const;

export interface Follower {
  show(view: ContestView): void;
  fail(problem: unknown): void;
}

export function isUnknownContest(problem: unknown): boolean {
  return problem instanceof InputError && problem.code === 'noContest';
}

/** Shows a contest now and at each change, and connects again whenever the link breaks, until `signal` aborts. */
export async function followContest(
  host: string,
  request: FollowRequest,
  { show, fail }: Follower,
  signal: AbortSignal,
): Promise<void> {
  for (let retryMs: number = RETRY_MS.first; !signal.aborted; retryMs = Math.min(2 * retryMs, RETRY_MS.longest)) {
    try {
      for await (const line of linesFrom(
        host,
        { ...request, rows: Math.min(request.rows, HALL_LIMITS.rows) },
        signal,
      )) {
        const view = validate(ContestViewSchema, parseJson(line));
        const { rows, next } = view.standings;
        if (next !== null && rows.length < request.rows) {
          const rest = { ranking: { contest: request.id }, rows: request.rows - rows.length, after: next };
          rows.push(...(await loadStandings(host, rest)).rows);
        }
        if (!signal.aborted) show(view);
        retryMs = RETRY_MS.first;
      }
    } catch (problem) {
      if (signal.aborted) return;
      fail(problem instanceof InputError ? problem : netProblem.unreachable(host));
      if (isUnknownContest(problem)) return;
    }
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
}

async function* linesFrom(host: string, request: FollowRequest, signal: AbortSignal): AsyncGenerator<string> {
  const link = new AbortController();
  const close = (): void => link.abort();
  let silence = setTimeout(close, FIRST_ANSWER_MS);
  signal.addEventListener('abort', close);
  try {
    const response = await requestHost(host, FOLLOW_PATH, request, link.signal);
    if (!response?.ok || !response.body) throw failureOf(host, response, await response?.json().catch(() => null));
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(close, 2 * HEARTBEAT_MS);
      const lines = (rest + part.value).split('\n');
      rest = lines.pop() ?? '';
      yield* lines.filter(Boolean);
    }
    throw netProblem.unreachable(host);
  } finally {
    clearTimeout(silence);
    signal.removeEventListener('abort', close);
    close();
  }
}
