import { type Feature, lazy } from '../../game/feature.tsx';

export const settings: Feature = { routes: { settings: lazy(() => import('./screen.tsx')) } };
