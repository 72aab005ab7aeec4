import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './command.ts';

/** The environment of a command on a system for which libsql has no binary. */
export function withoutLibsql() {
  const preload = join(scratchFolder(), 'preload.cjs');
  writeFileSync(
    preload,
    `const Module = require('node:module');
    const { _load } = Module;
    Module._load = (name, ...rest) => _load(name.startsWith('@libsql/') ? '@libsql/no-such-system' : name, ...rest);`,
  );
  return { NODE_OPTIONS: `--require ${preload}` };
}
