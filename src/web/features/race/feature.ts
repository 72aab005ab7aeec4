import { type Feature, lazy } from '../../game/feature.tsx';

export const race: Feature = {
  routes: { race: lazy(() => import('./screen.tsx')) },
  purposes: { race: { BesideBoard: lazy(() => import('./ghost.tsx')), Result: lazy(() => import('./result.tsx')) } },
};
