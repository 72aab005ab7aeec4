import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { dailyWords } from '../../../i18n/daily.ts';
import { entryFigure } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { personalBest } from '../../../records/store.ts';
import { tableKey, tableOf } from '../../../records/table.ts';
import { type GameSelection, setupFor } from '../../../session/selection.ts';
import { useDaily } from '../../game/daily.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { UnfinishedGames, useUnfinished } from '../../game/unfinished.tsx';
import { useAllServices, useServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { homeWords } from './words.ts';

function useBest(selection: GameSelection): Entry | null | undefined {
  const { players, records, settings } = useAllServices();
  const owner = players.ownerOf();
  const table = tableOf(setupFor(selection, settings.value));
  const { data, isPlaceholderData } = useQuery({
    queryKey: ['records', 'best', tableKey(table), owner.player],
    queryFn: () => personalBest(records, table, owner),
  });
  // The last choice's best must not stand beside the new one while that loads.
  return isPlaceholderData ? null : data;
}

export function Best(): JSX.Element | null {
  const { ruleSets } = useServices();
  const best = useBest(ruleSets.selection.value);
  return best ? <b>{` · ${say(homeWords).best(entryFigure(best))}`}</b> : null;
}

function Daily(): JSX.Element {
  const words = say(dailyWords);
  const { streak, isTodayDone } = useDaily();
  return (
    <ScreenLink class="button captioned" to="daily">
      {words.title}
      <small>{streak !== null && `${isTodayDone ? '✓ ' : ''}${words.streak(streak)}`}</small>
    </ScreenLink>
  );
}

export default function Shortcuts(): JSX.Element | null {
  const unfinished = useUnfinished();
  // The first of them decides where the others stand.
  if (!unfinished) return null;
  return (
    <>
      <UnfinishedGames saves={unfinished} />
      <Daily />
    </>
  );
}
