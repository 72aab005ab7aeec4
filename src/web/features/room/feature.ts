import { type Feature, lazy } from '../../game/feature.tsx';

export const room: Feature = {
  routes: { together: lazy(() => import('./together.tsx')), room: lazy(() => import('./screen.tsx')) },
};
