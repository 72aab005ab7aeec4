import { type Feature, lazy } from '../../game/feature.tsx';

export const workshop: Feature = { routes: { workshop: lazy(() => import('./screen.tsx')) } };
