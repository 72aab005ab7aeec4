import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const contest: Feature = {
  routes: { contest: screen('contest') },
  purposes: { contest: { Result: screen('result') } },
  slots: { Contests: screen('list') },
};
