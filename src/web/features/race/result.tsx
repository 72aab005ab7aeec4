import type { JSX } from 'preact';
import { raceWords } from '../../../i18n/race.ts';
import { raceLead } from '../../../present/race.ts';
import type { ResultProps } from '../../game/feature.tsx';
import SoloResult from '../../game/result/solo-result.tsx';
import { language, say } from '../../ui/language.ts';
import { ghostOf, useRival } from './rival.ts';

/** A race's result leads with how it went against the ghost. One that could not be loaded has said why. */
export default function RaceResult(props: ResultProps): JSX.Element {
  const { data: rival, isError } = useRival(ghostOf(props.game));
  const words = say(raceWords);
  const race = rival && {
    lead: raceLead(props.game.session, rival, rival.name, language.value),
    ghost: { name: rival.name || words.ghost, splits: rival.game.stats.splits },
  };
  return <SoloResult {...props} race={isError ? undefined : (race ?? null)} again={words.again} />;
}
