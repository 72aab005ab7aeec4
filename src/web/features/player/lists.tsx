import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { raceWords } from '../../../i18n/race.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { entryFigure, entryName, formatDay, tableTitle, versionsIn } from '../../../present/hall.ts';
import { isScored, personalBests, scoresAgainst } from '../../../present/progress.ts';
import type { Entry } from '../../../records/entry.ts';
import { opponentsStore } from '../../../records/opponents.ts';
import { useFeatures } from '../../game/feature.tsx';
import { useAllServices, useStored } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { FLAG, Icon } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import styles from './player.module.css';
import { playerPageWords } from './words.ts';

const FIRST_SHOWN = 5;

interface Props {
  readonly entries: readonly Entry[];
}

/** The first few rows, until the player asks for all. */
function List({
  title,
  empty,
  rows,
}: {
  readonly title: string;
  readonly empty: string;
  readonly rows?: readonly JSX.Element[];
}): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  return (
    <Section title={title}>
      {rows?.length === 0 && <p class="quiet">{empty}</p>}
      <ul class={styles.list}>{isWhole ? rows : rows?.slice(0, FIRST_SHOWN)}</ul>
      {!isWhole && rows && rows.length > FIRST_SHOWN && (
        <Button onClick={() => setWhole(true)}>{say(playerPageWords).showAll(rows.length)}</Button>
      )}
    </Section>
  );
}

export function Bests({ entries }: Props): JSX.Element {
  const { routes } = useFeatures();
  const bests = useMemo(() => personalBests(entries), [entries]);
  const versions = versionsIn(bests);
  const rows = bests.map((best) => {
    const title = tableTitle({ ...best.table, day: null, seed: null }, language.value, versions);
    const race = `${say(raceWords).raceBest}: ${title}`;
    return (
      <li key={best.id}>
        <p>
          {title} <small class="quiet">{formatDay(best.date)}</small>
        </p>
        <strong>{entryFigure(best)}</strong>
        {'race' in routes && (
          <a class="button square" href={`#/race/${best.id}`} aria-label={race} title={race}>
            <Icon path={FLAG} />
          </a>
        )}
      </li>
    );
  });
  return <List title={say(everyoneWords).bests} empty={say(playerPageWords).noBests} rows={rows} />;
}

export function Opponents({ entries }: Props): JSX.Element {
  const { records } = useAllServices();
  const words = say(playerPageWords);
  const opponents = useStored(opponentsStore).current.value;
  const ids = useMemo(() => entries.filter(isScored).map(({ id }) => id), [entries]);
  const { data: lineUps } = useQuery({ queryKey: ['line-ups', ids.join()], queryFn: () => records.lineUps(ids) });
  const scores = useMemo(
    () => lineUps && scoresAgainst(entries, lineUps, opponents, say(versusWords)),
    [lineUps, opponents, language.value],
  );
  const rows = scores?.map(({ wins, losses, ...owner }) => (
    <li>
      <p>
        <bdi>{entryName(owner, language.value)}</bdi>
        <i class={styles.share} style={{ '--won': `${(100 * wins) / (wins + losses)}%` }} />
      </p>
      <strong>{`${wins}–${losses}`}</strong>
    </li>
  ));
  return <List title={words.opponents} empty={words.noOpponents} rows={rows} />;
}
