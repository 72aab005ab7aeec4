import { useEffect } from 'preact/hooks';
import { netProblem } from '../../../i18n/problems/net.ts';
import type { RoomClient } from '../../../net/room-client.ts';
import { TAKEN_KEY } from '../../game/tournament-tab.ts';
import { useAllServices, useFeatureState } from '../../services/context.ts';
import { language } from '../../ui/language.ts';
import { RoomState } from './state.ts';

/** How long the result of a tournament's match stays. */
const RESULT_MS = 8000;
const POLL_MS = 3000;

/** The tournament's page takes a player on to their next match, so they go back there once this room has no more for them. */
export function useReturnToTournament(client: RoomClient, tournament: string | undefined): void {
  const { browser, notices, router } = useAllServices();
  const { outcome, problem } = client;
  const isLost = ['roomEnded', 'stopped', 'lostLink'].includes(problem?.code ?? '');
  const isGone = isLost || problem?.code === 'matchDecided';
  useEffect(() => {
    if (!tournament || !(outcome || isGone)) return;
    if (problem) notices.notify(problem.describe(language.peek()));
    // After a restart of the host, the same match is played again.
    if (isLost) browser.tabValue(TAKEN_KEY, '');
    const timer = setTimeout(() => router.go(`tournament/${tournament}`, 'up'), isGone ? 0 : RESULT_MS);
    return () => clearTimeout(timer);
  }, [outcome, isGone]);
  useLeaveCancelledMatch(client, tournament);
}

/** The organiser can decide a match, or change its players. Whoever played on would miss their next one. */
function useLeaveCancelledMatch(client: RoomClient, id: string | undefined): void {
  const { browser, host, notices, router } = useAllServices();
  const room = useFeatureState(RoomState);
  const isDue = client.status === 'in' && !client.outcome && client.me?.isWatching === false;
  useEffect(() => {
    if (!id || !isDue) return;
    // Taken once, since someone else may sign in from another tab.
    const caller = host.caller();
    let known: number | undefined;
    let isCurrent = true;
    const check = async (): Promise<void> => {
      const { view } = await host.ask('tournament', { ...caller, id, known });
      if (!view || !isCurrent) return;
      known = view.revision;
      if (view.you === null || view.yourRooms.includes(client.code)) return;
      notices.notify(netProblem.matchDecided().describe(language.peek()));
      browser.tabValue(TAKEN_KEY, '');
      router.go(`tournament/${id}`, 'up');
      room.leave();
    };
    // The room's own link says when the host is gone.
    const timer = setInterval(() => check().catch(() => {}), POLL_MS);
    return () => {
      isCurrent = false;
      clearInterval(timer);
    };
  }, [id, isDue]);
}
