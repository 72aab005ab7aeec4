import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { exerciseOf, subjectOf } from '../../../session/exercises.ts';
import type { ScreenProps } from '../../platform/router.ts';
import { useServices } from '../../services/context.ts';
import { ExerciseBoard } from './exercise-board.tsx';
import { Openers } from './openers.tsx';
import { Overview } from './overview.tsx';

/** `arg` is `openers`, or an exercise's id. With none, the area is listed. */
export default function Learn({ arg }: ScreenProps): JSX.Element | null {
  const { notices, router } = useServices();
  // Links to the former daily set still lead to what it held.
  const id = arg.replace(/^daily\/(?=.)/, '');
  const movedTo = /^position\//i.test(id) ? 'puzzles' : /^daily\/?$/.test(id) ? 'daily' : null;
  useLayoutEffect(() => void (movedTo && router.go(movedTo, 'replace')), [movedTo]);
  const opened = useMemo(() => {
    try {
      const subject = subjectOf(id);
      return subject && { subject, exercise: exerciseOf(subject) };
    } catch (error) {
      notices.report(error);
      return null;
    }
  }, [id]);
  if (movedTo) return null;
  if (id === 'openers') return <Openers />;
  return opened ? <ExerciseBoard key={id} {...opened} /> : <Overview isUnknown={arg !== ''} />;
}
