import type { JSX } from 'preact';
import { raceWords } from '../../../i18n/race.ts';
import { raceLead } from '../../../present/race.ts';
import type { ResultProps } from '../../game/feature.tsx';
import { SoloResult } from '../../game/result/solo-result.tsx';
import { language, say } from '../../ui/language.ts';
import { ghostOf, useRival } from './rival.ts';

/** A race's result leads with how it went against the ghost. One that could not be loaded has said why. */
export default function RaceResult(props: ResultProps): JSX.Element {
  const { data: rival, isError } = useRival(ghostOf(props.game));
  const lead = rival ? raceLead(props.game.session, rival, rival.name, language.value) : null;
  return (
    <SoloResult {...props} lead={isError ? undefined : lead} commands={() => props.commands(say(raceWords).again)} />
  );
}
