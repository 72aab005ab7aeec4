import { expect, test } from 'vitest';
import { roughMatch } from '../support/rough-match.ts';

test('through delay, jitter, stalls, drift and reconnects, no board differs, no row is lost, and every match ends', () => {
  const seen = { rows: 0, syncs: 0, reconnects: 0 };
  for (let seed = 0; seed < 40; seed++) {
    const count = roughMatch(seed);
    expect({ seed, ...count }).toMatchObject({ seed, differing: 0, unaccounted: 0, unended: 0 });
    for (const name of Object.keys(seen)) seen[name] += count[name];
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
