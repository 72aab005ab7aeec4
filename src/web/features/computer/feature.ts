import { type Feature, lazy } from '../../game/feature.tsx';

export const computer: Feature = { routes: { computer: lazy(() => import('./screen.tsx')) } };
