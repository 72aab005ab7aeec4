import type { ComponentChildren, JSX } from 'preact';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { tableTitle } from '../../../present/hall.ts';
import type { Table } from '../../../records/table.ts';
import { Select } from '../../ui/fields.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './hall.module.css';

export interface Picked {
  /** One table for each rule set and mode. */
  readonly series: readonly Table[];
  /** The tables of the rule set and mode on show, and the one among them that is. */
  readonly tables: readonly Table[];
  readonly table: Table;
}

/** The wanted rule set and mode or, failing that, the most like it. */
export function nearestSeries(series: readonly Table[], wanted: Table): Table {
  const ofRules = series.filter(({ fingerprint }) => fingerprint === wanted.fingerprint);
  return ofRules.find(({ mode }) => mode === wanted.mode) ?? ofRules[0] ?? series[0];
}

interface Props extends Picked {
  readonly onPick: (table: Table) => void;
  /** Another choice, on the heading's line. */
  readonly choice?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A table under its title, which is also the way to pick another. */
export function TableSection({ series, tables, table, onPick, choice, children }: Props): JSX.Element {
  const words = say(hallPageWords);
  const open = series.map((one) => ({ ...one, day: null, seed: null }));
  const variantOf = ({ day, seed }: Table): string =>
    day ?? (seed === null ? words.anySeed : say(hallWords).seed(seed));
  return (
    <section class="section">
      <div class={`row ${styles.tableHead}`}>
        <h2 class={series.length > 1 ? 'unseen' : undefined}>{tableTitle(table, language.value, series)}</h2>
        {series.length > 1 && (
          <Select
            label={words.game}
            value={open[series.indexOf(nearestSeries(series, table))]}
            options={open.map((one) => [one, tableTitle(one, language.value, series)])}
            onChange={onPick}
          />
        )}
        {(tables.length > 1 || (series.length > 1 && (table.day ?? table.seed) !== null)) && (
          <Select
            label={words.table}
            value={table}
            options={tables.map((one) => [one, variantOf(one)])}
            onChange={onPick}
          />
        )}
        {choice}
      </div>
      {children}
    </section>
  );
}
