import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const workshop: Feature = { routes: { workshop: screen('workshop') } };
