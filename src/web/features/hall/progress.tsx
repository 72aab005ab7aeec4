import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { entryFigure } from '../../../present/hall.ts';
import type { Table } from '../../../records/table.ts';
import { rankedFigure, tableKey } from '../../../records/table.ts';
import { useAllServices, useServices } from '../../services/context.ts';
import type { TableProgress } from '../../services/tables.ts';
import { loadProgress } from '../../services/tables.ts';
import { Choices } from '../../ui/choices.tsx';
import { useLazy } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import styles from './hall.module.css';

const LATEST = 100;

/** How the current player's games in the table on show have gone. */
export function Progress({ table }: { readonly table: Table }): JSX.Element {
  const { players, records } = useAllServices();
  const player = players.current.value.id;
  const words = say(hallPageWords);
  const [count, setCount] = useState<number | null>(LATEST);
  const { data: progress } = useQuery({
    queryKey: ['records', 'progress', tableKey(table), player, count],
    queryFn: () => loadProgress(records, table, player, count),
  });
  const entries = progress?.entries;
  return (
    <Section title={`${words.progress} · ${say(gameWords).figures[rankedFigure(table) === 'time' ? 'time' : 'score']}`}>
      {entries && entries.length < 2 && <p class="empty">{words.needsTwo}</p>}
      {progress && progress.entries.length >= 2 && <Chart progress={progress} />}
      {entries && entries.length >= LATEST && (
        <Choices
          label={words.span}
          value={count}
          options={[
            [LATEST, words.latest(LATEST)],
            [null, words.all],
          ]}
          onChange={setCount}
        />
      )}
    </Section>
  );
}

function Chart({ progress }: { readonly progress: TableProgress }): JSX.Element {
  const { settings } = useServices();
  const { entries } = progress;
  const words = say(hallPageWords);
  const box = useRef<HTMLDivElement>(null);
  const chart = useLazy(() => import('./chart.ts'));
  useLayoutEffect(
    () => chart?.drawProgress(box.current as HTMLDivElement, progress),
    [chart, progress, settings.isLight.value, language.value],
  );
  const summary = words.chart(entries.length, entryFigure(entries[0]), entryFigure(entries[entries.length - 1]));
  return <div ref={box} class={styles.chart} role="img" aria-label={summary} />;
}
