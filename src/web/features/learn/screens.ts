import { startWorkerAhead } from '../../services/computer.ts';

export const SCREENS = {
  learn: () => import('./screen.tsx'),
  lessons: () => import('./lesson-screen.tsx'),
  puzzles: () => import('./puzzles/screen.tsx'),
  challenges: () => import('./challenges/screen.tsx'),
  challengeTitle: () => import('./challenges/title.tsx'),
  challengeResult: () => import('./challenges/result.tsx'),
  daily: () => import('./daily.tsx'),
  practice: () => {
    // A hint may be asked for as soon as the board shows.
    startWorkerAhead();
    return import('./practice/screen.tsx');
  },
  drill: () => import('./drill.tsx'),
  next: () => import('./next.tsx'),
  runs: () => import('./puzzles/run-table.tsx'),
};
