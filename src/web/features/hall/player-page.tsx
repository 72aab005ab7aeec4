import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { netProblem } from '../../../i18n/problems/net.ts';
import { resultWords } from '../../../i18n/result.ts';
import type { PlayerPage } from '../../../net/hall-calls.ts';
import { formatNumber } from '../../../present/figures.ts';
import { entryFigure, entryName, formatDay, formatMoment, tableTitle, versionsIn } from '../../../present/hall.ts';
import { isProvisional, signed } from '../../../present/rating.ts';
import { withTags } from '../../../records/name.ts';
import { HostProblem } from '../../game/host-problem.tsx';
import { useAllServices } from '../../services/context.ts';
import type { Host } from '../../services/host.ts';
import { useScrollRestore } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import hallStyles from './hall.module.css';
import styles from './player-page.module.css';
import { WatchLink } from './ranking.tsx';

const MOST_OPPONENTS = 3;

function load(host: Host, id: string): Promise<PlayerPage> {
  return host
    .find()
    .then(() => host.ask('player', { id }))
    .catch((error: unknown) => {
      // An address that was cut short.
      throw Object(error).code === 'badRequest' ? netProblem.noPlayer() : error;
    });
}

/** What the host lists of another player. */
export function PlayerScreen({ id }: { readonly id: string }): JSX.Element {
  const { host } = useAllServices();
  const { data, error, refetch } = useQuery({ queryKey: ['host', 'player', id], queryFn: () => load(host, id) });
  const page = error ? undefined : data;
  useScrollRestore(page !== undefined);
  return (
    <Page title={page ? entryName(page, language.value) : say(everyoneWords).title} back="hall/everyone">
      {error && <HostProblem problem={error} onRetry={refetch} />}
      {page && <Rating page={page} />}
      <div class={styles.playerPage}>
        {page && <Bests bests={page.bests} />}
        {page && page.matches.length > 0 && <Matches page={page} />}
      </div>
    </Page>
  );
}

function Rating({ page }: { readonly page: PlayerPage }): JSX.Element {
  const words = say(everyoneWords);
  if (page.rating === null) return <p class="quiet">{words.noRating}</p>;
  return (
    <p class={styles.playerRating}>
      {words.rating} <strong>{formatNumber(page.rating)}</strong>{' '}
      <span class="quiet">
        {words.battles(page.battles)}
        {isProvisional(page.battles) && ` · ${say(resultWords).provisional}`}
      </span>
    </p>
  );
}

function Bests({ bests }: Pick<PlayerPage, 'bests'>): JSX.Element {
  const words = say(everyoneWords);
  const versions = versionsIn(bests);
  return (
    <Section title={words.bests}>
      {bests.length === 0 && <p class="quiet">{words.noBests}</p>}
      <table class="table">
        <tbody>
          {bests.map((row) => (
            <tr key={row.id}>
              <td>
                <span class={hallStyles.rank}>#{row.place}</span>
              </td>
              <td>
                {tableTitle(row.table, language.value, versions)}
                <small>{formatDay(row.date)}</small>
              </td>
              <td class={styles.figureCell}>{entryFigure(row)}</td>
              <td>
                <WatchLink row={row} isOwn={false} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function Matches({ page }: { readonly page: PlayerPage }): JSX.Element {
  const words = say(everyoneWords);
  return (
    <Section title={words.matches}>
      <table class="table">
        <tbody>
          {page.matches.map(({ date, place, ratingChange, players }) => {
            const others = withTags(players.map(({ id, name }) => ({ player: id, name })))
              .filter(({ player }) => player !== page.id)
              .map((other) => entryName(other, language.value));
            const named = others.slice(0, MOST_OPPONENTS);
            return (
              <tr>
                <td>
                  <span class={hallStyles.rank}>#{place}</span>
                </td>
                <td>
                  {named.length > 0 ? words.against(named, others.length - named.length) : words.againstNobody}
                  <small>{formatMoment(date, language.value)}</small>
                </td>
                <td class={styles.figureCell}>{signed(ratingChange)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Section>
  );
}
