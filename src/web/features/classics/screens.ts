export const SCREENS = {
  classics: () => import('./screen.tsx'),
  compare: () => import('./compare.tsx'),
};
