import { buildExercise } from '../coach/exercises/build.ts';
import type { Exercise, Wish } from '../coach/exercises/exercise.ts';
import { fumenId, fumenSetUp } from '../coach/exercises/fumen.ts';
import { OPENER_NAMES, type OpenerSide, openerExercise, openerId } from '../coach/exercises/openers.ts';
import { type Page, parseFumen } from '../coach/fumen/pages.ts';
import { firstMoment } from '../coach/timeline.ts';
import type { Position } from '../engine/state.ts';
import { InputError } from '../i18n/problem.ts';
import type { Results } from '../records/training.ts';

/** What an exercise's id names. */
export type Subject =
  ({ readonly kind: 'opener' } & OpenerSide) | { readonly kind: 'fumen'; readonly pages: readonly Page[] };

/** `null` if there is no such thing. A fumen that cannot be read throws. */
export function subjectOf(id: string): Subject | null {
  const lower = id.toLowerCase();
  if (lower.startsWith('fumen/')) return { kind: 'fumen', pages: parseFumen(id) };
  const name = OPENER_NAMES.find((known) => openerId(known) === lower.replace(/-mirror$/, ''));
  return name ? { kind: 'opener', name, isMirror: lower.endsWith('-mirror') } : null;
}

export function isKnown(id: string): boolean {
  try {
    return subjectOf(id) !== null;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Throws for a fumen that makes no drill. */
export function exerciseOf(subject: Subject): Exercise {
  if (subject.kind === 'opener') return openerExercise(subject);
  const setUp = fumenSetUp(subject.pages);
  return buildExercise(fumenId(subject.pages), setUp);
}

function isPlayable(exercise: Exercise, position: Position): boolean {
  return exercise.standing([firstMoment({ rules: exercise.rules, seed: 0, position })]).kind !== 'impossible';
}

/** Whether a try that starts with this queue, or with some queue of this pattern, can succeed. */
export function canStartWith(exercise: Exercise, queue: string): boolean {
  return isPlayable(exercise, exercise.deal({ queue, isPossible: true }));
}

/** Deals as wished. The usual bags take the place of a queue that never works. */
export function dealTry(exercise: Exercise, { queue, isPossible }: Wish): Position {
  const position = exercise.deal({ queue, isPossible });
  const stands = !queue || isPlayable(exercise, position) || (!isPossible && canStartWith(exercise, queue));
  return stands ? position : exercise.deal({ isPossible });
}

const SUCCESSES_TO_LEARN = 4;

/** From 1 down to 0. Each success fades the outline by a step, and a miss brings two steps back. */
export function outlineStrength({ recent }: Results): number {
  const step = (learnt: number, { ms }: Results['recent'][number]): number =>
    Math.max(0, Math.min(SUCCESSES_TO_LEARN, learnt + (ms === null ? -2 : 1)));
  return 1 - recent.reduce(step, 0) / SUCCESSES_TO_LEARN;
}
