import { type Feature, lazy } from '../../game/feature.tsx';

export const tournament: Feature = { routes: { tournament: lazy(() => import('./screen.tsx')) } };
