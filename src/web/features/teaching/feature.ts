import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const teaching: Feature = { routes: { class: screen('teaching') } };
