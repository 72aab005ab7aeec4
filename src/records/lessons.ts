import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';

const ProgressSchema = v.object({
  /** The ids of the lessons solved. Ids that this version does not know are kept. */
  solved: v.array(v.string()),
});

export type LessonProgress = Readonly<v.InferOutput<typeof ProgressSchema>>;

export const lessonsStore: Store<LessonProgress> = {
  key: 'lessons',
  empty: { solved: [] },
  merge: (here, { solved }) => solved.reduce(withSolved, here),
  ...defineFormat({
    name: 'fangkuai-lessons',
    version: 1,
    schema: ProgressSchema,
    read: (progress): LessonProgress => progress,
    write: (progress) => progress,
  }),
};

export function withSolved({ solved }: LessonProgress, id: string): LessonProgress {
  return { solved: [...new Set([...solved, id])] };
}
