import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';

/** A figure can always be worked out again from its replay, so the oldest make way. */
const MOST_GAMES = 2000;

const AccuraciesSchema = v.object({
  /** Each reviewed game's id and accuracy, in the order reviewed. */
  games: v.array(v.tuple([v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(100))])),
});

export type Accuracies = ReadonlyMap<string, number>;

export const accuracyStore: Store<Accuracies> = {
  key: 'accuracy',
  empty: new Map(),
  merge: (here, imported) => new Map([...imported, ...here]),
  ...defineFormat({
    name: 'fangkuai-accuracy',
    version: 1,
    schema: AccuraciesSchema,
    read: ({ games }): Accuracies => new Map(games),
    write: (accuracies) => ({ games: [...accuracies].slice(-MOST_GAMES) }),
  }),
};
