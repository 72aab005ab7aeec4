import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { isFinal } from '../../../match/result.ts';
import { entryFigure, entryName, formatMoment, tableTitle, versionsIn } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { withTags } from '../../../records/name.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useScreenState, useScrollRestore } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { EntryActions } from './entry-actions.tsx';
import styles from './hall.module.css';

const FIRST_SHOWN = 50;

export function History(): JSX.Element | null {
  const { records } = useAllServices();
  const words = say(hallPageWords);
  const { history, name, date } = say(hallWords);
  const { lines } = say(gameWords).figures;
  const [count, setCount] = useScreenState('count', FIRST_SHOWN);
  // One more than is shown tells whether there are older games.
  const { data: entries } = useQuery({
    queryKey: ['records', 'history', count],
    queryFn: () => records.last('date', null, count + 1),
  });
  useScrollRestore(entries !== undefined);
  if (!entries) return null;
  const versions = versionsIn(entries);
  return (
    <Section title={history}>
      <table aria-label={history} class={`table ${styles.games} ${styles.history}`}>
        <thead>
          <tr>
            {[words.game, words.result, lines, name, date].map((column) => (
              <th>{column}</th>
            ))}
            <th>
              <span class="unseen">{words.actions}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {withTags(entries.slice(0, count)).map((entry) => (
            <tr key={entry.id}>
              <td>{tableTitle(entry.table, language.value, versions)}</td>
              <Outcome entry={entry} />
              <td data-label={lines}>{entry.result.rounds ? '–' : entry.result.lines}</td>
              <td>{entryName(entry, language.value)}</td>
              <td>{formatMoment(entry.date, language.value)}</td>
              <EntryActions entry={entry} />
            </tr>
          ))}
        </tbody>
      </table>
      {entries.length > count && <Button onClick={() => setCount(count * 2)}>{words.older}</Button>}
    </Section>
  );
}

function Outcome({ entry }: { readonly entry: Entry }): JSX.Element {
  const { table, result, rankValues } = entry;
  const hasFigure = result.rounds !== undefined || table.by !== 'time' || result.ending === 'finished';
  const isUnfinished = !hasFigure || !isFinal(result);
  return (
    <td>
      {hasFigure && entryFigure(entry)}
      {(isUnfinished || (!rankValues && !result.rounds)) && (
        <small>{isUnfinished ? say(hallWords).notFinished : say(gameWords).unranked}</small>
      )}
    </td>
  );
}
