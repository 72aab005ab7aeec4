import { type Feature, lazy } from '../../game/feature.tsx';

export const replay: Feature = {
  routes: { replay: lazy(() => import('./screen.tsx')), review: lazy(() => import('./review/screen.tsx')) },
};
