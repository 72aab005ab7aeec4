import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { firstLoadFiles } from './support/first-load.ts';

test('a game starts from at most 64 kB of gzipped HTML, script and style', () => {
  const files = firstLoadFiles();
  expect(files.map((file) => file.split('.').at(-1)).sort()).toEqual(['css', 'html', 'js']);
  const sizes = files.map((file) => gzipSync(readFileSync(`dist/web/${file}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(64_000);
});
