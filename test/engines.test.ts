import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

test('every Node that `engines` admits is one that all dependencies accept', () => {
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const versions = Array.from({ length: 15 * 30 }, (_, at) => `${18 + Math.floor(at / 30)}.${at % 30}.0`);
  const admitted = versions.filter((version) => semver.satisfies(version, engines.node));
  const refusing = Object.keys(packages).filter((name) =>
    admitted.some((version) => !semver.satisfies(version, packages[name].engines?.node ?? '*')),
  );
  expect([admitted[0], refusing]).toEqual(['20.19.0', []]);
});
