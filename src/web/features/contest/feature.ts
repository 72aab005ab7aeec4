import { type Feature, lazy } from '../../game/feature.tsx';

export const contest: Feature = {
  routes: { contest: lazy(() => import('./screen.tsx')) },
  purposes: { contest: { Result: lazy(() => import('./result.tsx')) } },
  slots: { Contests: lazy(() => import('./list.tsx')) },
};
