import { type Feature, lazy } from '../../game/feature.tsx';

export const help: Feature = { routes: { help: lazy(() => import('./screen.tsx')) } };
