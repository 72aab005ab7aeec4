import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { puzzleWords } from '../../../../i18n/puzzles.ts';
import { withSlips } from '../../../../records/puzzles.ts';
import { trainingStore } from '../../../../records/training.ts';
import { trainingSeries } from '../../../../session/puzzles/series.ts';
import type { ScreenProps } from '../../../platform/router.ts';
import { useAllServices, useStored } from '../../../services/context.ts';
import { say } from '../../../ui/language.ts';
import { SeriesBoard } from './board.tsx';
import { RunScreen } from './run.tsx';
import { usePuzzleServices } from './services.ts';

/** Rated puzzles or, at `#/puzzles/run`, the run against the clock. */
export default function Puzzles({ arg }: ScreenProps): JSX.Element {
  const { id } = useAllServices().players.current.value;
  return arg.toLowerCase() === 'run' ? <RunScreen key={id} /> : <Training key={id} />;
}

function Training(): JSX.Element {
  const training = useStored(trainingStore);
  const { keeper, find } = usePuzzleServices();
  const words = say(puzzleWords);
  const series = useMemo(() => {
    const { slips } = training.current.peek();
    if (slips.length > 0) {
      keeper.update((progress) => withSlips(progress, slips));
      training.update((now) => ({ ...now, slips: [] }));
    }
    return trainingSeries(keeper, find);
  }, []);
  return <SeriesBoard title={words.title} {...{ keeper, series }} />;
}
