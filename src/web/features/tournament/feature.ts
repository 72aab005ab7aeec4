import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const tournament: Feature = { routes: { tournament: screen('tournament') } };
