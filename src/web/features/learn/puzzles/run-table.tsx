import type { JSX } from 'preact';
import { hallWords } from '../../../../i18n/hall.ts';
import { hallPageWords } from '../../../../i18n/hall-page.ts';
import { puzzleWords } from '../../../../i18n/puzzles.ts';
import { entryName, formatDay } from '../../../../present/hall.ts';
import { compareRuns, progressOf, puzzlesStore } from '../../../../records/puzzles.ts';
import { placesOf, TOP } from '../../../../records/standing.ts';
import { useAllServices, useStored } from '../../../services/context.ts';
import { language, say } from '../../../ui/language.ts';
import { Section } from '../../../ui/page.tsx';
import styles from '../learn.module.css';

/** The top ten runs of this device's players, or nothing if there are none. */
export default function RunTable(): JSX.Element | null {
  const { players } = useAllServices();
  const all = useStored(puzzlesStore).current.value;
  const words = say(puzzleWords);
  const runs = players.owners
    .flatMap((owner) => progressOf(all, owner.player).runs.map((run) => ({ ...run, owner })))
    .sort(compareRuns)
    .slice(0, TOP);
  if (runs.length === 0) return null;
  const places = placesOf(runs.map(({ solved, missed }) => ({ rankValues: [solved, missed] })));
  return (
    <Section title={words.run}>
      <table class={`table ${styles.runs}`} aria-label={words.run}>
        <thead>
          <tr>
            <th aria-label={say(hallPageWords).place}>#</th>
            {[say(hallWords).name, words.solved, words.missed, say(hallWords).date].map((column) => (
              <th>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {runs.map(({ owner, solved, missed, date }, index) => (
            <tr>
              <td>{places[index]}</td>
              <td>
                <bdi>{entryName(owner, language.value)}</bdi>
              </td>
              <td>{solved}</td>
              <td>{missed}</td>
              <td>{formatDay(date)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
