import type { UseQueryResult } from '@tanstack/preact-query';
import { useQuery } from '@tanstack/preact-query';
import { gameLinkProblem } from '../../../i18n/problems/game-link.ts';
import { isSoloMode } from '../../../modes/mode.ts';
import { isSolo } from '../../../modes/setup.ts';
import type { Played } from '../../../present/result.ts';
import { type Challenge, parseRaceLink } from '../../../records/links/replay.ts';
import { checkResultWithoutBlocking } from '../../../replay/replay.ts';
import { useAllServices } from '../../services/context.ts';
import type { ActiveGame } from '../../services/games.ts';
import { isLocalId } from '../../services/replays.ts';

/** The game that a ghost plays, checked and played to its end. */
export interface Rival extends Challenge, Played {}

/** `id` is a stored game's, or the text of a race's link. */
export function useRival(id: string): UseQueryResult<Rival> {
  const { replays } = useAllServices();
  async function queryFn(): Promise<Rival> {
    const { name, replay } = isLocalId(id) ? { name: '', replay: await replays.load(id) } : await parseRaceLink(id);
    const { setup } = replay;
    if (!isSolo(setup) || !isSoloMode(setup.mode)) throw gameLinkProblem.notRaceable();
    return { name, replay, setup, game: (await checkResultWithoutBlocking(replay)).rounds[0].players[0].game };
  }
  // The invitation, the ghost and the result all ask for the same one.
  return useQuery({
    queryKey: ['rival', id],
    queryFn,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 60_000,
    placeholderData: undefined,
  });
}

export function ghostOf({ purpose }: ActiveGame): string {
  return purpose.kind === 'race' ? purpose.ghost : '';
}
