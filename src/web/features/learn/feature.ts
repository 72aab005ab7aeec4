import { type Feature, lazy } from '../../game/feature.tsx';
import type { ScreenProps } from '../../platform/router.ts';
import type { SCREENS } from './screens.ts';

const ROUTES = ['learn', 'lessons', 'puzzles', 'challenges', 'daily', 'practice', 'drill'] as const;

const screens = async (): Promise<typeof SCREENS> => (await import('./screens.ts')).SCREENS;

export const learn: Feature = {
  routes: Object.fromEntries(ROUTES.map((route) => [route, lazy<ScreenProps>(async () => (await screens())[route]())])),
  purposes: {
    challenge: {
      Title: lazy(async () => (await screens()).challengeTitle()),
      Result: lazy(async () => (await screens()).challengeResult()),
    },
  },
  slots: {
    NextLesson: lazy(async () => (await screens()).next()),
    PuzzleRuns: lazy(async () => (await screens()).runs()),
  },
};
