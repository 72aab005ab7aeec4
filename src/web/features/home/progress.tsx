import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { raceWords } from '../../../i18n/race.ts';
import { entryFigure } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import type { Owner } from '../../../records/name.ts';
import { personalBest } from '../../../records/store.ts';
import { streakOf } from '../../../records/streak.ts';
import { type Table, tableKey, tableOf } from '../../../records/table.ts';
import { type GameSelection, setupFor } from '../../../session/selection.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { UnfinishedGames, useUnfinished } from '../../game/unfinished.tsx';
import { useAllServices, useServices } from '../../services/context.ts';
import type { Records } from '../../services/records.ts';
import { loadSeries, loadTables } from '../../services/tables.ts';
import { say } from '../../ui/language.ts';
import { homeWords } from './words.ts';

function useBest(selection: GameSelection): { readonly table: Table; readonly best?: Entry | null } {
  const { players, records, settings } = useAllServices();
  const owner = players.ownerOf();
  const table = tableOf(setupFor(selection, settings.value));
  const { data, isPlaceholderData } = useQuery({
    queryKey: ['records', 'best', tableKey(table), owner.player],
    queryFn: () => personalBest(records, table, owner),
  });
  // The last choice's best must not stand beside the new one while that loads.
  return { table, best: isPlaceholderData ? null : data };
}

export function Best(): JSX.Element | null {
  const { ruleSets } = useServices();
  const { best } = useBest(ruleSets.selection.value);
  return best ? <b>{` · ${say(homeWords).best(entryFigure(best))}`}</b> : null;
}

/** The days whose daily the player finished, under any rule set. */
async function finishedDays(records: Records, owner: Owner): Promise<(string | null)[]> {
  const series = (await loadSeries(records)).filter(({ mode }) => mode === 'daily');
  const tables = (await Promise.all(series.map((table) => loadTables(records, table)))).flat();
  const bests = await Promise.all(tables.map((table) => personalBest(records, table, owner)));
  return bests.map((best) => best?.table.day ?? null);
}

function Daily(): JSX.Element {
  const { games, records, ruleSets, players } = useAllServices();
  const words = say(homeWords);
  const owner = players.ownerOf();
  const selection: GameSelection = { ...ruleSets.selection.value, mode: 'daily' };
  const { table, best } = useBest(selection);
  const { data: days } = useQuery({
    queryKey: ['records', 'dailies', owner.player],
    queryFn: () => finishedDays(records, owner),
  });
  const streak = days && streakOf(days, table.day as string);
  const notes = [best && `✓ ${entryFigure(best)}`, streak ? words.streak(streak) : days && words.noStreak];
  return (
    <button type="button" class="button captioned" onClick={() => games.playSelection(selection)}>
      {words.daily}
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </button>
  );
}

export default function Shortcuts(): JSX.Element | null {
  const { ruleSets } = useServices();
  const unfinished = useUnfinished();
  const { best } = useBest(ruleSets.selection.value);
  // The first of them decides where the others stand.
  if (!unfinished) return null;
  return (
    <>
      <UnfinishedGames saves={unfinished} />
      <Daily />
      {best && (
        <ScreenLink class="button captioned" to={`race/${best.id}`}>
          {say(raceWords).raceBest}
          <small>{say(homeWords).besideGhost}</small>
        </ScreenLink>
      )}
    </>
  );
}
