import { useQuery } from '@tanstack/preact-query';
import { useLayoutEffect } from 'preact/hooks';
import type { Entry } from '../../records/entry.ts';
import type { Owner } from '../../records/name.ts';
import { type PuzzleProgress, progressOf, puzzlesStore } from '../../records/puzzles.ts';
import { personalBest } from '../../records/store.ts';
import { DAY_MS, dayOf, streakOf } from '../../records/streak.ts';
import { finishedPuzzleDays } from '../../session/puzzles/series.ts';
import { useAllServices, useStored } from '../services/context.ts';
import type { Records } from '../services/records.ts';
import { loadSeries, loadTables } from '../services/tables.ts';
import { useRedraw } from '../ui/hooks.ts';

/** The current player's. */
export function usePuzzleProgress(): PuzzleProgress {
  return progressOf(useStored(puzzlesStore).current.value, useAllServices().players.current.value.id);
}

/** The UTC date. Its caller renders again at midnight, and on coming back to a tab whose timers have slept. */
export function useToday(): string {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const timer = setTimeout(redraw, DAY_MS - (Date.now() % DAY_MS));
    document.addEventListener('visibilitychange', redraw);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', redraw);
    };
  });
  return dayOf(Date.now());
}

/** The player's best in each Daily that they finished, under any rule set. */
async function loadDailies(records: Records, owner: Owner): Promise<Entry[]> {
  const series = (await loadSeries(records)).filter(({ mode }) => mode === 'daily');
  const tables = (await Promise.all(series.map((table) => loadTables(records, table)))).flat();
  const bests = await Promise.all(tables.map((table) => personalBest(records, table, owner)));
  return bests.filter((best) => best !== null);
}

interface Daily {
  readonly today: string;
  /** The player's best in today's sprint, for each rule set that they have finished it in. */
  readonly sprints: readonly Entry[];
  /** The days in a row with the sprint or the puzzles finished. `null` while the games load. */
  readonly streak: number | null;
  readonly isTodayDone: boolean;
}

export function useDaily(): Daily {
  const { records, players } = useAllServices();
  const owner = players.ownerOf();
  const today = useToday();
  const { data, isPending, isPlaceholderData } = useQuery({
    queryKey: ['records', 'dailies', owner.player],
    queryFn: () => loadDailies(records, owner),
  });
  const bests = (!isPlaceholderData && data) || [];
  const days = [...bests.map(({ table }) => table.day), ...finishedPuzzleDays(usePuzzleProgress())];
  return {
    today,
    sprints: bests.filter(({ table }) => table.day === today),
    streak: isPending || isPlaceholderData ? null : streakOf(days, today),
    isTodayDone: days.includes(today),
  };
}
