import type { ComponentChildren, JSX } from 'preact';
import { hallPageWords } from '../../../i18n/words.ts';
import type { HallRow } from '../../../net/hall-calls.ts';
import { entryCells, entryFigure, entryName, hallColumns } from '../../../present/hall.ts';
import { isOpenDaily, type Table } from '../../../records/table.ts';
import { language, say } from '../../language.ts';
import { hostedReplayId } from '../../storage/opened.ts';
import { Icon, PLAY } from '../../ui/icon.tsx';
import './hall.css';
import './standing-rows.css';

interface Props {
  readonly table: Table;
  /** The first rows of a host's ranking. */
  readonly rows: readonly HallRow[];
  /** The player's own row and its neighbours, shown under the others if they are further down. */
  readonly around?: readonly HallRow[];
  /** The player whose row stands out. */
  readonly you?: string | null;
  /** More buttons at the end of a row. */
  readonly actions?: (row: HallRow) => ComponentChildren;
}

export function StandingRows({ table, rows, around = [], you, actions }: Props): JSX.Element {
  const words = say(hallPageWords);
  const columns = hallColumns(table, language.value);
  const shown = [...rows, ...around.filter(({ position }) => position > rows.length)];
  return (
    <table class="table hall-games top-ten standing-rows">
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
        {shown.map((row, at) => {
          const [name, ...cells] = entryCells(row, language.value);
          const isAfterGap = at > 0 && row.position > shown[at - 1].position + 1;
          return (
            <tr key={row.id} class={isAfterGap ? 'after-gap' : undefined} aria-current={row.player === you}>
              <td>
                <span class="hall-rank">{row.place}</span>
              </td>
              <td>
                <a href={`#/hall/player/${row.player}`}>
                  <bdi>{name}</bdi>
                </a>
              </td>
              {cells.map((cell, index) => (
                <td data-label={columns[index + 1]}>{cell}</td>
              ))}
              <td class="hall-actions">
                <WatchLink row={row} isOwn={row.player === you} />
                {actions?.(row)}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The host serves other players' games of a Daily only when its day is over. */
export function WatchLink({ row, isOwn }: { readonly row: HallRow; readonly isOwn: boolean }): JSX.Element | null {
  if (!isOwn && isOpenDaily(row.table, Date.now())) return null;
  const words = say(hallPageWords);
  const label = words.watchGame(`${entryName(row, language.value)} · ${entryFigure(row)}`);
  return (
    <a class="button square" href={`#/replay/${hostedReplayId(row)}`} aria-label={label} title={words.watch}>
      <Icon path={PLAY} />
    </a>
  );
}
