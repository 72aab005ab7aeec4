export const SCREENS = {
  together: () => import('./together.tsx'),
  room: () => import('./screen.tsx'),
};
