import { type Feature, lazy } from '../../game/feature.tsx';

export const hall: Feature = { routes: { hall: lazy(() => import('./screen.tsx')) } };
