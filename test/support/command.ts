import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const COMMAND = resolve('dist/cli/fangkuai.cjs');

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'fangkuai-'));
}

/** Runs the built command in English, with a data folder of its own unless `env` names one. */
export function fangkuai(args, { env = {}, ...options } = {}) {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...process.env, LC_ALL: 'C.UTF-8', FANGKUAI_HOME: env.FANGKUAI_HOME ?? scratchFolder(), ...env },
    ...options,
  });
}
