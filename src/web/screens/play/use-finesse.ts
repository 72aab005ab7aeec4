import { useMemo } from 'preact/hooks';
import type { Figure } from '../../../play/figures.ts';
import type { Session } from '../../../play/session.ts';
import { useLate } from '../../ui/late.ts';

/** Gives a sprint's count of extra presses as it now stands, and nothing in other modes. */
export function useFinesse(session: Session): () => Figure[] {
  const { kind } = session.setup.mode;
  const coach = useLate(async () =>
    kind === 'sprint' || kind === 'daily' ? import('../../../coach/finesse.ts') : null,
  );
  const count = useMemo(() => coach && new coach.FinesseCount(session.setup), [coach, session]);
  return () => (count ? [['finesse', String(count.update(session))]] : []);
}
