import type { JSX } from 'preact';
import { tallyWords } from '../../../i18n/tally.ts';
import { webWords } from '../../../i18n/web.ts';
import { shownSplits } from '../../../present/tallies.ts';
import type { Entry } from '../../../records/entry.ts';
import { placesOf } from '../../../records/standing.ts';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import styles from './hall.module.css';

/** The clock at every tenth line of each game in a top ten, with the quickest to each line marked. */
export function Splits({ entries }: { readonly entries: readonly Entry[] }): JSX.Element | null {
  const games = entries.map(shownSplits);
  const [columns = []] = games.toSorted((a, b) => b.length - a.length);
  if (columns.length === 0) return null;
  const quickest = columns.map((_, at) => Math.min(...entries.flatMap(({ splits }) => splits[at] ?? [])));
  const places = placesOf(entries);
  return (
    <Section title={say(tallyWords).splits}>
      <ol class={styles.splits}>
        {games.map((laps, index) => (
          <li>
            <span class={styles.rank}>{places[index]}</span>
            <dl>
              {laps.map(([lines, time], at) => (
                <div>
                  <dt>{say(webWords).lines(Number(lines))}</dt>
                  <dd>{entries[index].splits[at] === quickest[at] ? <strong>{time}</strong> : time}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ol>
    </Section>
  );
}
