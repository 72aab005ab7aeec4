import { useQuery } from '@tanstack/preact-query';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Review } from '../../../../coach/review.ts';
import { useAllServices } from '../../../services/context.ts';
import type { Reviewed } from '../../../services/reviews.ts';
import { reviewGame } from '../../../services/reviews.ts';

/** A seat's review, worked out in a worker while `isWanted`, and how far that has come. */
export function useReview(subject: Reviewed, isWanted = true): { review?: Review; percent: number } {
  const services = useAllServices();
  const [percent, setPercent] = useState(0);
  const { data: review, error } = useQuery({
    queryKey: ['review', subject.id, subject.seat],
    queryFn: ({ signal }) => reviewGame(services, subject, signal, setPercent),
    enabled: isWanted,
    // It is kept so that going between a replay, its review and "try it from here" does not mean waiting again.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 600_000,
  });
  useLayoutEffect(() => void (error && services.notices.report(error)), [error]);
  return { review, percent };
}
