import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftsStore } from '../../src/records/drafts.ts';

const sample = (name) => JSON.parse(readFileSync(`test/samples/${name}.json`, 'utf8'));

test('drafts are read and written back unchanged, and those of a newer version are refused', () => {
  expect(draftsStore.make(draftsStore.parse(sample('drafts-v1'), expect.unreachable))).toEqual(sample('drafts-v1'));
  expect(() => draftsStore.parse({ ...sample('drafts-v1'), version: 2 }, expect.unreachable)).toThrow(/newer/);
});

test('a half-drawn piece is kept as it was left, and a damaged drawing is reported', () => {
  const stored = sample('drafts-v1-sketch');
  const [draft] = draftsStore.parse(stored, expect.unreachable);
  expect(draft.sketches.T[0]).toBe('1,0 0,-1 1,-1 2,-1 0,1');
  expect(draftsStore.make([draft])).toEqual(stored);
  const faults = [];
  draftsStore.parse(draftsStore.make([{ ...draft, sketches: { T: ['0,0 900,0'] } }]), (fault) =>
    faults.push(fault.message),
  );
  expect(faults).toEqual([expect.stringContaining('sketches.T[0]')]);
});

test('a draft that was kept as a list of sets opens whole', () => {
  const old = sample('own-rules-v1');
  expect(draftsStore.parse(old, expect.unreachable).map(({ rules }) => rules)).toMatchObject(old.sets);
});
