import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { netProblem } from '../../../i18n/problems/net.ts';
import type { PlayerPage } from '../../../net/hall-calls.ts';
import { formatNumber } from '../../../present/figures.ts';
import { entryFigure, entryName, formatDay, formatMoment, tableTitle, versionsIn } from '../../../present/hall.ts';
import { withTags } from '../../../records/name.ts';
import { HostProblem } from '../../game/host-problem.tsx';
import { useAllServices } from '../../services/context.ts';
import type { Host } from '../../services/host.ts';
import { useScrollRestore } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import hallStyles from './hall.module.css';
import { OwnControls } from './own-controls.tsx';
import styles from './player-page.module.css';
import { WatchLink } from './ranking.tsx';

const MOST_OPPONENTS = 3;

async function load(host: Host, id: string | null): Promise<{ page: PlayerPage | null; isOwn: boolean }> {
  await host.find();
  const { page } = await host.ask('me', host.caller());
  if (id === null || id === page?.id) return { page, isOwn: true };
  const other = await host.ask('player', { id }).catch((error: unknown) => {
    // An address that was cut short.
    throw Object(error).code === 'badRequest' ? netProblem.noPlayer() : error;
  });
  return { page: other, isOwn: false };
}

/** A player of the host or, with no id, the one at this device. */
export function PlayerScreen({ id }: { readonly id: string | null }): JSX.Element {
  const { host, players } = useAllServices();
  const words = say(everyoneWords);
  const own = players.current.value.id;
  const { data, error, refetch } = useQuery({
    queryKey: ['host', 'player', id, own],
    queryFn: () => load(host, id),
  });
  const value = error ? undefined : data;
  useScrollRestore(value !== undefined);
  const page = value?.page;
  const title = page?.name ? entryName(page, language.value) : id === null ? words.yourPage : words.title;
  return (
    <Page title={title} back="hall/everyone">
      {error && <HostProblem problem={error} onRetry={refetch} />}
      {value && <Rating page={value.page} />}
      <div class={styles.playerPage}>
        {value && <Bests bests={page?.bests ?? []} isOwn={value.isOwn} />}
        {page && page.matches.length > 0 && <Matches page={page} />}
        {value?.isOwn && <OwnControls key={own} page={value.page} />}
      </div>
    </Page>
  );
}

function Rating({ page }: { readonly page: PlayerPage | null }): JSX.Element {
  const words = say(everyoneWords);
  if (!page || page.rating === null) return <p class="quiet">{words.noRating}</p>;
  return (
    <p class={styles.playerRating}>
      {words.rating} <strong>{formatNumber(page.rating)}</strong>{' '}
      <span class="quiet">{words.battles(page.battles)}</span>
    </p>
  );
}

function Bests({ bests, isOwn }: Pick<PlayerPage, 'bests'> & { readonly isOwn: boolean }): JSX.Element {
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
                <WatchLink row={row} isOwn={isOwn} />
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
                <td class={styles.figureCell}>{`${ratingChange < 0 ? '−' : '+'}${Math.abs(ratingChange)}`}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Section>
  );
}
