import type { JSX } from 'preact';
import { hallPageWords } from '../../../i18n/words.ts';
import { entryCells, hallColumns, tableTitle } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { placesOf } from '../../../records/standing.ts';
import { type Table, tableKey } from '../../../records/table.ts';
import { language, say } from '../../language.ts';
import { gamesChanged } from '../../storage/games.ts';
import { loadSeries, loadTables, loadTopTen } from '../../storage/hall.ts';
import { useKept, useKeptScroll } from '../../ui/kept.ts';
import { useLoaded } from '../../ui/loaded.ts';
import { Section } from '../../ui/page.tsx';
import { EntryActions } from './entry-actions.tsx';
import { Progress } from './progress.tsx';
import { Splits } from './splits.tsx';
import { nearestSeries, type Picked, TablePicker } from './table-picker.tsx';

interface Shown extends Picked {
  readonly entries: readonly Entry[];
}

/** The wanted table or, if it has no ranked game, the one most like it. */
async function loadNearest(wanted: Table): Promise<Shown | null> {
  const series = await loadSeries();
  const tables = series.length > 0 ? await loadTables(nearestSeries(series, wanted)) : [];
  const table = tables.find((other) => tableKey(other) === tableKey(wanted)) ?? tables[0];
  return table ? { series, tables, table, entries: await loadTopTen(table) } : null;
}

/** Opens on the table of the latest game. */
export function TopTens({ latest }: { readonly latest: Entry }): JSX.Element | null {
  const [wanted, setWanted] = useKept('table', latest.table);
  const { value: shown } = useLoaded(() => loadNearest(wanted), [wanted, gamesChanged.value]);
  useKeptScroll(shown !== undefined);
  if (shown === undefined) return null;
  if (shown === null) return <p class="empty">{say(hallPageWords).noneRanked}</p>;
  return (
    <>
      <TablePicker {...shown} onPick={setWanted} />
      <div class="hall-panels">
        <Section title={tableTitle(shown.table, language.value, shown.series)}>
          <TopTen {...shown} latest={latest} />
        </Section>
        <Progress table={shown.table} />
        <Splits entries={shown.entries} />
      </div>
    </>
  );
}

function TopTen({ table, entries, latest }: Shown & { readonly latest: Entry }): JSX.Element {
  const words = say(hallPageWords);
  const columns = hallColumns(table, language.value);
  const places = placesOf(entries);
  return (
    <table class="table hall-games top-ten">
      <thead>
        <tr>
          <th aria-label={words.place}>#</th>
          {columns.map((column) => (
            <th>{column}</th>
          ))}
          <th>
            <span class="unseen">{words.actions}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => (
          <tr key={entry.id} class={entry.id === latest.id ? 'latest' : undefined}>
            <td>
              <span class="hall-rank">{places[index]}</span>
            </td>
            {entryCells(entry, language.value).map((cell, at) => (
              <td data-label={columns[at]}>{cell}</td>
            ))}
            <EntryActions entry={entry} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
