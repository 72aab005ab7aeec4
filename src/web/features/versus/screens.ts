export const SCREENS = {
  versus: () => import('./screen.tsx'),
  match: () => import('./match.tsx'),
  oneDevice: () => import('./one-device.tsx'),
};
