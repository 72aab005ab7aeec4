import type { ComponentChildren, JSX } from 'preact';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import type { HallRow } from '../../../net/hall-calls.ts';
import { entryCells, entryFigure, entryName, hallColumns } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { isOpenDaily, type Table } from '../../../records/table.ts';
import { useFeatures } from '../../game/feature.tsx';
import { hostedId } from '../../services/replays.ts';
import { Icon, PLAY } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './hall.module.css';

interface Props {
  readonly table: Table;
  /** The first rows of a host's ranking. */
  readonly rows: readonly HallRow[];
  /** The player's own row and its neighbours, shown under the others if they are further down. */
  readonly around?: readonly HallRow[];
  /** The player whose row stands out. */
  readonly you?: string | null;
}

/** A ranking of this device's games or of the host's. */
export function RankingTable({
  table,
  isHosts,
  children,
}: {
  readonly table: Table;
  readonly isHosts?: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  const words = say(hallPageWords);
  return (
    <table
      aria-label={isHosts ? words.standings : words.topTens}
      class={
        isHosts
          ? `table ${styles.games} ${styles.topTen} ${styles.standingRows}`
          : `table ${styles.games} ${styles.topTen}`
      }
    >
      <thead>
        <tr>
          <th aria-label={words.place}>#</th>
          {hallColumns(table, language.value).map((column) => (
            <th>{column}</th>
          ))}
          <th>
            <span class="unseen">{words.actions}</span>
          </th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

interface RowProps {
  readonly entry: Entry | HallRow;
  readonly place: number;
  readonly class?: string;
  readonly isOwn?: boolean;
  /** The last cell. */
  readonly children: ComponentChildren;
}

export function RankingRow({ entry, place, isOwn, class: classes, children }: RowProps): JSX.Element {
  const [nameColumn, ...columns] = hallColumns(entry.table, language.value);
  const [name, ...cells] = entryCells(entry, language.value);
  return (
    <tr class={classes} aria-current={isOwn}>
      <td>
        <span class={styles.rank}>{place}</span>
      </td>
      <td data-label={nameColumn}>
        {'position' in entry ? (
          <a href={`#/hall/player/${entry.player}`}>
            <bdi>{name}</bdi>
          </a>
        ) : (
          name
        )}
      </td>
      {cells.map((cell, index) => (
        <td data-label={columns[index]}>{cell}</td>
      ))}
      {children}
    </tr>
  );
}

export function StandingRows({ table, rows, around = [], you }: Props): JSX.Element {
  const shown = [...rows, ...around.filter(({ position }) => position > rows.length)];
  return (
    <RankingTable table={table} isHosts>
      {shown.map((row, at) => (
        <RankingRow
          key={row.id}
          entry={row}
          place={row.place}
          isOwn={row.player === you}
          class={at > 0 && row.position > shown[at - 1].position + 1 ? styles.afterGap : undefined}
        >
          <td class={styles.actions}>
            <WatchLink row={row} isOwn={row.player === you} />
          </td>
        </RankingRow>
      ))}
    </RankingTable>
  );
}

/** The host serves other players' games of a Daily only when its day is over. */
export function WatchLink({ row, isOwn }: { readonly row: HallRow; readonly isOwn: boolean }): JSX.Element | null {
  const { routes } = useFeatures();
  if (!('replay' in routes) || (!isOwn && isOpenDaily(row.table, Date.now()))) return null;
  const words = say(hallPageWords);
  const label = words.watchGame(`${entryName(row, language.value)} · ${entryFigure(row)}`);
  return (
    <a class="button square" href={`#/replay/${hostedId(row)}`} aria-label={label} title={words.watch}>
      <Icon path={PLAY} />
    </a>
  );
}
