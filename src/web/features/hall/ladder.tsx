import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { resultWords } from '../../../i18n/result.ts';
import { webWords } from '../../../i18n/web.ts';
import { HALL_LIMITS } from '../../../net/hall-calls.ts';
import { formatNumber } from '../../../present/figures.ts';
import { entryName } from '../../../present/hall.ts';
import { isProvisional } from '../../../present/rating.ts';
import { withTags } from '../../../records/name.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { HostProblem } from '../../game/host-problem.tsx';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useScreenState, useScrollRestore } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import styles from './hall.module.css';

const FIRST_SHOWN = 20;

/** The host's listed players by rating, and under them the player's own row if that is further down. */
export function Ladder(): JSX.Element | null {
  const { host, players } = useAllServices();
  const words = say(everyoneWords);
  const [count, setCount] = useScreenState<number>('ratings', FIRST_SHOWN);
  const { data, error, refetch } = useQuery({
    queryKey: ['host', 'ladder', count, players.current.value.id],
    queryFn: () => host.find().then(() => host.ask('ladder', { rows: count, secret: host.caller().secret })),
  });
  useScrollRestore(data !== undefined);
  if (error) return <HostProblem problem={error} onRetry={refetch} />;
  if (!data) return null;
  const { rows, own } = data;
  if (rows.length === 0)
    return (
      <div class="empty">
        <p>{words.emptyLadder}</p>
        <ScreenLink to="together" isPrimary>
          {say(webWords).places.together}
        </ScreenLink>
      </div>
    );
  const shown = own && !rows.some(({ player }) => player === own.player) ? [...rows, own] : rows;
  return (
    <section class={`section ${styles.ladder}`}>
      <table aria-label={words.ladder} class={`table ${styles.topTen} ${styles.standingRows}`}>
        <thead>
          <tr>
            <th aria-label={say(hallPageWords).place}>#</th>
            <th>{say(hallWords).name}</th>
            <th>{words.rating}</th>
            <th>{words.battleCount}</th>
          </tr>
        </thead>
        <tbody>
          {withTags(shown).map((row, at) => (
            <tr
              key={row.player}
              aria-current={row.player === own?.player}
              class={at === rows.length ? styles.afterGap : undefined}
            >
              <td>
                <span class={styles.rank}>{row.place}</span>
              </td>
              <td>
                <a href={`#/hall/player/${row.player}`}>
                  <bdi>{entryName(row, language.value)}</bdi>
                </a>
              </td>
              <td>
                {formatNumber(row.rating)} {isProvisional(row.battles) && <small>{say(resultWords).provisional}</small>}
              </td>
              <td>{formatNumber(row.battles)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{words.players(data.players)}</p>
      {rows.length < data.players && count < HALL_LIMITS.rows && (
        <Button onClick={() => setCount(HALL_LIMITS.rows)}>{words.more}</Button>
      )}
    </section>
  );
}
