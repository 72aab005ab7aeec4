import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import type { Entry } from '../../../records/entry.ts';
import { withTags } from '../../../records/name.ts';
import { placesOf } from '../../../records/standing.ts';
import { type Table, tableKey } from '../../../records/table.ts';
import { useAllServices } from '../../services/context.ts';
import type { Records } from '../../services/records.ts';
import { loadSeries, loadTables } from '../../services/tables.ts';
import { useScreenState, useScrollRestore } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { EntryActions } from './entry-actions.tsx';
import styles from './hall.module.css';
import { RankingRow, RankingTable } from './ranking.tsx';
import { Splits } from './splits.tsx';
import { nearestSeries, type Picked, TableSection } from './table-picker.tsx';

interface Shown extends Picked {
  readonly entries: readonly Entry[];
}

/** The wanted table or, if it has no ranked game, the one most like it. */
async function loadNearest(records: Records, wanted: Table): Promise<Shown | null> {
  const series = await loadSeries(records);
  const tables = series.length > 0 ? await loadTables(records, nearestSeries(series, wanted)) : [];
  const table = tables.find((other) => tableKey(other) === tableKey(wanted)) ?? tables[0];
  return table ? { series, tables, table, entries: await records.best(table) } : null;
}

/** Opens on the table of the latest game. */
export function TopTens({ latest }: { readonly latest: Entry }): JSX.Element | null {
  const { records } = useAllServices();
  const [wanted, setWanted] = useScreenState('table', latest.table);
  const { data: shown } = useQuery({
    queryKey: ['records', 'top ten', wanted],
    queryFn: () => loadNearest(records, wanted),
  });
  useScrollRestore(shown !== undefined);
  if (shown === undefined) return null;
  if (shown === null) return <p class="empty">{say(hallPageWords).noneRanked}</p>;
  return (
    <div class={styles.panels}>
      <TableSection {...shown} onPick={setWanted}>
        <TopTen {...shown} latest={latest} />
      </TableSection>
      <Splits entries={shown.entries} />
    </div>
  );
}

function TopTen({ table, entries, latest }: Shown & { readonly latest: Entry }): JSX.Element {
  const places = placesOf(entries);
  return (
    <RankingTable table={table}>
      {withTags(entries).map((entry, index) => (
        <RankingRow
          key={entry.id}
          entry={entry}
          place={places[index]}
          class={entry.id === latest.id ? styles.latest : undefined}
        >
          <EntryActions entry={entry} />
        </RankingRow>
      ))}
    </RankingTable>
  );
}
