import { type Feature, lazy } from '../../game/feature.tsx';

export const teaching: Feature = { routes: { class: lazy(() => import('./screen.tsx')) } };
