import type { Rules } from '../engine/rules.ts';
import { BUILT_IN } from './built-in.ts';
import { RulesSchema } from './schema.ts';

/** Everything in a rule set but its name. */
export type Part = Exclude<keyof Rules, 'name'>;
export const PARTS = Object.keys(RulesSchema.entries).filter((key) => key !== 'name') as Part[];

export type Table = Readonly<Record<string, unknown>>;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The kinds that no built-in set uses, with values to start from. */
const SPARE_KINDS: Partial<Record<Part, readonly Table[]>> = {
  // biome-ignore format: a table
  kicks: [{ kind: 'srs-plus' }, { kind: 'list', offsets: [[-1, 0], [1, 0], [0, 1]] }],
  stack: [{ kind: 'shown' }, { kind: 'fade', frames: 300 }],
  scoring: [{ kind: 'sum', terms: [{ per: 'clear', points: [10, 30, 60, 100] }] }],
  levels: [{ kind: 'score', first: 1, at: [100, 300, 600] }],
};

/** One working example of each kind of a part: that of the first built-in set which uses it. */
export function kindsOf(part: Part): ReadonlyMap<string, Table> {
  const examples = new Map<string, Table>();
  for (const value of [...Object.values(BUILT_IN).map((rules): unknown => rules[part]), ...(SPARE_KINDS[part] ?? [])]) {
    if (isTable(value) && typeof value.kind === 'string' && !examples.has(value.kind)) examples.set(value.kind, value);
  }
  return examples;
}
