import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const versus: Feature = {
  routes: { versus: screen('versus') },
  purposes: { versus: { Screen: screen('match') } },
  slots: { OneDevice: screen('oneDevice') },
};
