import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const replay: Feature = { routes: { replay: screen('replay'), review: screen('review') } };
