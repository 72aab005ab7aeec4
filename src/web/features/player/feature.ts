import { type Feature, lazy } from '../../game/feature.tsx';

export const player: Feature = { routes: { player: lazy(() => import('./screen.tsx')) } };
