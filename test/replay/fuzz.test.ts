import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/command.ts';

test('every reader of replays takes or refuses swollen and mangled files within 160 MB', async () => {
  const outDir = scratchFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: 'test/support/replay-fuzzer.ts',
      target: 'node20',
      outDir,
      rollupOptions: { output: { entryFileNames: 'fuzzer.mjs', chunkFileNames: '[name].mjs' } },
    },
  });
  const run = spawnSync(process.execPath, ['--max-old-space-size=160', join(outDir, 'fuzzer.mjs')], {
    encoding: 'utf8',
  });
  expect([run.status, run.stderr]).toEqual([0, '']);
  expect(Number(run.stdout)).toBeGreaterThan(150);
}, 120_000);
