import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const race: Feature = {
  routes: { race: screen('race') },
  purposes: { race: { BesideBoard: screen('ghost'), Result: screen('result') } },
};
