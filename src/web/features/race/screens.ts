export const SCREENS = {
  race: () => import('./screen.tsx'),
  ghost: () => import('./ghost.tsx'),
  result: () => import('./result.tsx'),
};
