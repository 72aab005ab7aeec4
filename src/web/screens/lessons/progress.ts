import { makeLessonProgress, NO_PROGRESS, parseLessonProgress } from '../../../records/lessons.ts';
import { stored } from '../../storage/local.ts';

export const progress = stored('lessons', NO_PROGRESS, parseLessonProgress, makeLessonProgress);
