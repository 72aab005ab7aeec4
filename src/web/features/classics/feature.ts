import { type Feature, lazy } from '../../game/feature.tsx';

export const classics: Feature = {
  routes: { classics: lazy(() => import('./screen.tsx')), compare: lazy(() => import('./compare.tsx')) },
};
