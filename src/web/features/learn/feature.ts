import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

const ROUTES = ['learn', 'lessons', 'puzzles', 'challenges', 'daily', 'practice', 'drill'] as const;

export const learn: Feature = {
  routes: Object.fromEntries(ROUTES.map((route) => [route, screen(route)])),
  purposes: { challenge: { Title: screen('challengeTitle'), Result: screen('challengeResult') } },
  slots: { NextLesson: screen('next'), PuzzleRuns: screen('runs') },
};
