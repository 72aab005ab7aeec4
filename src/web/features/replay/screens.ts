export const SCREENS = {
  replay: () => import('./screen.tsx'),
  review: () => import('./review/screen.tsx'),
};
