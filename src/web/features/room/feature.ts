import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const room: Feature = { routes: { together: screen('together'), room: screen('room') } };
