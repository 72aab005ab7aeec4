import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { InputError } from '../../../i18n/problem.ts';
import { roomWords } from '../../../i18n/room.ts';
import { lazy, useFeatures } from '../../game/feature.tsx';
import { HostProblem, HowToHost } from '../../game/host-problem.tsx';
import { useAllServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';

const Entrance = lazy(() => import('./entrance.tsx'));

/** The ways to play together: on this device, and in the rooms of the page's host or of one yet to be started. */
export default function Together(): JSX.Element {
  const { host } = useAllServices();
  const { OneDevice, Contests } = useFeatures().slots;
  const { isSuccess: hasHost, error, refetch } = useQuery({ queryKey: ['host info'], queryFn: host.find });
  // Offline, a static host cannot be told from a real one that is away.
  const isAway = error instanceof InputError && error.code === 'unreachable';
  return (
    <Page title={say(roomWords).title}>
      {OneDevice && <OneDevice isNarrow={!hasHost} />}
      {hasHost && <Entrance />}
      {error && <HostProblem problem={error} onRetry={refetch} />}
      {isAway && <HowToHost />}
      {(hasHost || error) && Contests && <Contests hasHost={hasHost} />}
    </Page>
  );
}
