import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { type HallAnswer, loadStandings } from '../../../net/hall-calls.ts';
import { TOP } from '../../../records/standing.ts';
import { type Table, tableKey } from '../../../records/table.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { HostProblem } from '../../game/host-problem.tsx';
import { ConsentQuestion, SendBests } from '../../game/players/consent.tsx';
import { useAskOnce } from '../../game/players/use-ask-once.ts';
import { useAllServices } from '../../services/context.ts';
import type { Host } from '../../services/host.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { useScreenState, useScrollRestore } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import styles from './everyone.module.css';
import { StandingRows } from './ranking.tsx';
import { nearestSeries, type Picked, TableSection } from './table-picker.tsx';

const MORE_ROWS = 40;

interface View {
  readonly table: Table | undefined;
  readonly period: 'all' | 'week';
  readonly count: number;
}

const seriesKey = ({ fingerprint, mode }: Table): string => `${fingerprint}/${mode}`;

async function load(host: Host, view: View): Promise<(Picked & HallAnswer<'standings'>) | null> {
  // A server that is no host is asked for nothing but its own file.
  await host.find();
  const all = (await host.ask('tables', { rows: 0 })).map(({ table }) => table);
  if (all.length === 0) return null;
  const wanted = view.table ?? all[0];
  const series = [...new Map(all.map((table) => [seriesKey(table), table])).values()];
  const nearest = seriesKey(nearestSeries(series, wanted));
  const tables = all.filter((table) => seriesKey(table) === nearest);
  const table = tables.find((other) => tableKey(other) === tableKey(wanted)) ?? tables[0];
  const ranking = { table, period: view.period };
  return {
    series,
    tables,
    table,
    ...(await loadStandings(host.url, { ranking, rows: view.count, caller: host.caller() })),
  };
}

/** The host's tables. It opens on that of the player's latest game. */
export function Everyone({ latest }: { readonly latest: Table | undefined }): JSX.Element {
  const { host, outbox, players } = useAllServices();
  const words = say(everyoneWords);
  const player = players.current.value.id;
  const [view, setView] = useScreenState<View>('view', { table: latest, period: 'all', count: TOP });
  const { data, error, refetch } = useQuery({
    queryKey: ['host', 'standings', view, player],
    queryFn: () => load(host, view),
  });
  const shown = error ? undefined : data;
  useScrollRestore(shown !== undefined);
  const tryAgain = (): void => {
    void outbox.send();
    void refetch();
  };
  return (
    <>
      {error && <HostProblem problem={error} onRetry={tryAgain} />}
      {shown === null && (
        <div class="empty">
          <p>{words.empty}</p>
          <ScreenLink to="" isPrimary>
            {say(hallPageWords).play}
          </ScreenLink>
        </div>
      )}
      {shown && (
        <TableSection
          {...shown}
          onPick={(table) => setView({ ...view, table, count: TOP })}
          choice={
            shown.table.day === null && (
              <Select<View['period']>
                label={words.period}
                value={view.period}
                options={[
                  ['all', words.allTime],
                  ['week', words.week],
                ]}
                onChange={(period) => setView({ ...view, period, count: TOP })}
              />
            )
          }
        >
          {shown.rows.length === 0 ? <p class="empty">{words.emptyWeek}</p> : <StandingRows {...shown} />}
          <div class={`row ${styles.standingsEnd}`}>
            <span class="quiet">{words.players(shown.players)}</span>
            {shown.rows.length < shown.players && (
              <Button onClick={() => setView({ ...view, count: view.count + MORE_ROWS })}>{words.more}</Button>
            )}
          </div>
        </TableSection>
      )}
    </>
  );
}

/** Why the player's own games or rating may be missing. */
export function OwnState({ player }: { readonly player: string }): JSX.Element {
  const { listing, outbox } = useAllServices();
  const [hasAgreed, setAgreed] = useState(false);
  const asks = useAskOnce(player, 'listing');
  const consent = listing.consentOf(player);
  const count = new Set(outbox.waiting.current.value.games.map(({ id }) => id)).size;
  return (
    <div class={styles.ownState}>
      {asks && consent === null && <ConsentQuestion player={player} onAnswer={setAgreed} />}
      {!asks && !consent && <p class="quiet">{say(everyoneWords).notListed}</p>}
      {hasAgreed && <SendBests player={player} />}
      {outbox.isHeldUp.value && count > 0 && <p role="status">{say(everyoneWords).waiting(count)}</p>}
    </div>
  );
}
