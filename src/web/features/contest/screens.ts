export const SCREENS = {
  contest: () => import('./screen.tsx'),
  result: () => import('./result.tsx'),
  list: () => import('./list.tsx'),
};
