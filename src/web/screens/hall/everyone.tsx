import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { everyoneWords, hallPageWords } from '../../../i18n/words.ts';
import { askHall, type HallAnswer, loadStandings } from '../../../net/hall-calls.ts';
import { tableTitle } from '../../../present/hall.ts';
import { TOP } from '../../../records/standing.ts';
import { type Table, tableKey } from '../../../records/table.ts';
import { language, say } from '../../language.ts';
import { consentOf } from '../../net/consent.ts';
import { HOST } from '../../net/host.ts';
import { callerNamed } from '../../net/identity.ts';
import { isHeldUp, sendWaiting, waiting } from '../../net/outbox.ts';
import { HostProblem } from '../../net/problem.tsx';
import { settings } from '../../state.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/choices.tsx';
import { useKept, useKeptScroll } from '../../ui/kept.ts';
import { Section } from '../../ui/page.tsx';
import { ConsentQuestion, SendBests } from './consent.tsx';
import { useFromHost } from './from-host.ts';
import { StandingRows } from './standing-rows.tsx';
import { nearestSeries, type Picked, TablePicker } from './table-picker.tsx';
import './everyone.css';

const MORE_ROWS = 40;

interface View {
  readonly table: Table | undefined;
  readonly period: 'all' | 'week';
  readonly count: number;
}

const seriesKey = ({ fingerprint, mode }: Table): string => `${fingerprint}/${mode}`;

async function load(view: View, name: string): Promise<(Picked & HallAnswer<'standings'>) | null> {
  const all = (await askHall(HOST, 'tables', { rows: 0 })).map(({ table }) => table);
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
    ...(await loadStandings(HOST, { ranking, rows: view.count, caller: callerNamed(name) })),
  };
}

/** The host's tables. It opens on that of the player's latest game. */
export function Everyone({ latest }: { readonly latest: Table | undefined }): JSX.Element {
  const words = say(everyoneWords);
  const { name } = settings.value;
  const [view, setView] = useKept<View>('view', { table: latest, period: 'all', count: TOP });
  const { value: shown, error, retry } = useFromHost(() => load(view, name), [view, name]);
  useKeptScroll(shown !== undefined);
  const tryAgain = (): void => {
    void sendWaiting();
    retry();
  };
  return (
    <>
      <OwnState key={name} name={name} />
      {error !== undefined && <HostProblem problem={error} onRetry={tryAgain} />}
      {shown === null && (
        <div class="empty hall-empty">
          <p>{words.empty}</p>
          <a class="button primary" href="#/">
            {say(hallPageWords).play}
          </a>
        </div>
      )}
      {shown && (
        <>
          <TablePicker {...shown} onPick={(table) => setView({ ...view, table, count: TOP })}>
            {shown.table.day === null && (
              <Choices<View['period']>
                label={words.period}
                value={view.period}
                options={[
                  ['all', words.allTime],
                  ['week', words.week],
                ]}
                onChange={(period) => setView({ ...view, period, count: TOP })}
              />
            )}
          </TablePicker>
          <Section title={tableTitle(shown.table, language.value, shown.series)}>
            {shown.rows.length === 0 ? <p class="empty">{words.emptyWeek}</p> : <StandingRows {...shown} />}
            <div class="row standings-end">
              <span class="quiet">{words.players(shown.players)}</span>
              {shown.rows.length < shown.players && (
                <Button onClick={() => setView({ ...view, count: view.count + MORE_ROWS })}>{words.more}</Button>
              )}
            </div>
          </Section>
        </>
      )}
    </>
  );
}

/** Why the player's own games may be missing from the tables. */
function OwnState({ name }: { readonly name: string }): JSX.Element {
  const [hasAgreed, setAgreed] = useState(false);
  const count = new Set(waiting.value.games.map(({ id }) => id)).size;
  return (
    <div class="listing own-state">
      {consentOf(name) === null && <ConsentQuestion name={name} onAnswer={setAgreed} />}
      {hasAgreed && <SendBests name={name} />}
      {isHeldUp.value && count > 0 && <p role="status">{say(everyoneWords).waiting(count)}</p>}
    </div>
  );
}
