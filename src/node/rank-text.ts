import type { Entry } from '../records/entry.ts';

const sortable = (value: number): string => (BigInt(Math.round(value)) + 2n ** 63n).toString(16).padStart(16, '0');

/** Text that sorts after the `rankText` of every better result, and before that of every equal one. */
export function resultText({ rankValues }: Pick<Entry, 'rankValues'>): string {
  return (rankValues ?? []).map(sortable).join('');
}

/** Text that sorts as `rankKey` does, however many values it has. */
export function rankText(entry: Pick<Entry, 'rankValues' | 'date' | 'id'>): string {
  return resultText(entry) + sortable(entry.date) + entry.id;
}
