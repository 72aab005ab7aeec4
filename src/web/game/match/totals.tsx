import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { versusWords } from '../../../i18n/versus.ts';
import type { EndedMatch } from '../../../match/feed.ts';
import { standingsOf } from '../../../match/standings.ts';
import { matchFigures, seatNames } from '../../../present/match-figures.ts';
import { say } from '../../ui/language.ts';
import styles from './totals.module.css';

const LEADERS = 6;

interface Props {
  readonly feed: EndedMatch;
  readonly winner: number | null;
  /** The player's seat, which is listed whatever its place. */
  readonly own: number | null;
}

/** How a match went: two seats side by side, or more in the order of their places. */
export function Totals({ feed, winner, own }: Props): JSX.Element {
  const { setup, results } = feed;
  const { figures } = say(gameWords);
  const words = say(versusWords);
  const names = seatNames(setup, words);
  const standings = standingsOf(setup, results, winner).map(({ seat, place, wins }) => ({
    seat,
    place,
    totals: [['rounds', String(wins)] as const, ...matchFigures(feed, seat)],
  }));
  const headings = standings[0].totals.map(([name]) => name);
  if (standings.length === 2) {
    const sides = standings.toSorted((a, b) => (own === 1 ? b.seat - a.seat : a.seat - b.seat));
    return (
      <table aria-label={words.totals} class={`table ${styles.totals}`}>
        <tr>
          <td />
          {sides.map(({ seat }) => (
            <th scope="col">{names[seat]}</th>
          ))}
        </tr>
        {headings.map((name, row) => (
          <tr>
            <th scope="row">{figures[name]}</th>
            {sides.map(({ totals }) => (
              <td>{totals[row][1]}</td>
            ))}
          </tr>
        ))}
      </table>
    );
  }
  const columns = [...headings.keys()].filter(
    (column) => headings[column] !== 'attackRate' && headings[column] !== 'pieces',
  );
  return (
    <table aria-label={words.totals} class={`table ${styles.totals} ${styles.ranked}`}>
      <tr>
        <th scope="col" colSpan={2}>
          {words.place}
        </th>
        {columns.map((column) => (
          <th scope="col">{figures[headings[column]]}</th>
        ))}
      </tr>
      {standings
        .filter(({ seat }, index) => index < LEADERS || seat === own)
        .map(({ seat, place, totals }) => (
          <tr aria-current={seat === own}>
            <td>{place}</td>
            <th scope="row">{names[seat]}</th>
            {columns.map((column) => (
              <td>{totals[column][1]}</td>
            ))}
          </tr>
        ))}
    </table>
  );
}
