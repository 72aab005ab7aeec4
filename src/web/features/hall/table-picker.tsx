import type { ComponentChildren, JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { webWords } from '../../../i18n/web.ts';
import { tableRulesTitle } from '../../../present/hall.ts';
import type { Table } from '../../../records/table.ts';
import { Choices } from '../../ui/choices.tsx';
import { language, say } from '../../ui/language.ts';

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
  /** More choices, on the same line. */
  readonly children?: ComponentChildren;
}

export function TablePicker({ series, tables, table, onPick, children }: Props): JSX.Element {
  const words = say(hallPageWords);
  const ruleSets = new Map(series.map((one) => [one.fingerprint, tableRulesTitle(one, language.value, series)]));
  const modes = series.filter(({ fingerprint }) => fingerprint === table.fingerprint);
  const open = { ...table, day: null, seed: null };
  return (
    <div class="row">
      <Choices
        label={say(webWords).ruleSet}
        value={table.fingerprint}
        options={[...ruleSets]}
        onChange={(fingerprint) => onPick({ ...open, fingerprint })}
      />
      <Choices
        label={say(webWords).mode}
        value={table.mode}
        options={modes.map(({ mode }) => [mode, say(gameWords).modes[mode]])}
        onChange={(mode) => onPick({ ...open, mode })}
      />
      {tables.length > 1 && (
        <select
          class="input"
          aria-label={words.table}
          onChange={(event) => onPick(tables[event.currentTarget.selectedIndex])}
        >
          {tables.map((one) => (
            <option selected={one === table}>
              {one.day ?? (one.seed === null ? words.anySeed : say(hallWords).seed(one.seed))}
            </option>
          ))}
        </select>
      )}
      {children}
    </div>
  );
}
