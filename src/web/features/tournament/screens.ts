export const SCREENS = {
  tournament: () => import('./screen.tsx'),
};
