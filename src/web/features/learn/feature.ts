import { type Feature, lazy } from '../../game/feature.tsx';

export const learn: Feature = {
  routes: {
    learn: lazy(() => import('./screen.tsx')),
    lessons: lazy(() => import('./lesson-screen.tsx')),
    puzzles: lazy(() => import('./puzzles/screen.tsx')),
    daily: lazy(() => import('./daily.tsx')),
    practice: lazy(() => import('./practice/screen.tsx')),
    drill: lazy(() => import('./drill.tsx')),
  },
  slots: { NextLesson: lazy(() => import('./next.tsx')), PuzzleRuns: lazy(() => import('./puzzles/run-table.tsx')) },
};
