import { type Feature, lazy } from '../../game/feature.tsx';

export const versus: Feature = {
  routes: { versus: lazy(() => import('./screen.tsx')) },
  purposes: { versus: { Screen: lazy(() => import('./match.tsx')) } },
  slots: { OneDevice: lazy(() => import('./one-device.tsx')) },
};
