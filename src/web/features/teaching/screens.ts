export const SCREENS = {
  teaching: () => import('./screen.tsx'),
};
