import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { trainingStore } from '../../../records/training.ts';
import { exerciseOf, subjectOf } from '../../../session/exercises.ts';
import type { ScreenProps } from '../../platform/router.ts';
import { useServices, useStored } from '../../services/context.ts';
import { ExerciseBoard } from './exercise-board.tsx';
import { Overview } from './overview.tsx';

/** `arg` is an exercise's id, after `daily/` if it is played as part of that set. With none, the area is listed. */
export default function Learn({ arg }: ScreenProps): JSX.Element {
  const { notices } = useServices();
  const training = useStored(trainingStore);
  const id = arg.replace(/^daily\//, '');
  const opened = useMemo(() => {
    try {
      const subject = subjectOf(id, training.current.peek());
      return subject && { subject, exercise: exerciseOf(subject) };
    } catch (error) {
      notices.report(error);
      return null;
    }
  }, [id]);
  return opened ? <ExerciseBoard key={arg} {...opened} isDaily={id !== arg} /> : <Overview isUnknown={arg !== ''} />;
}
