export const SCREENS = {
  workshop: () => import('./screen.tsx'),
};
