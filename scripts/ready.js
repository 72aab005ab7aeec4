// Makes a fresh clone ready to run: installs when the lock file has changed, and builds when the source has.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function hashOf(files) {
  const hash = createHash('sha256');
  for (const file of files.filter((path) => statSync(path).isFile())) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function runIfChanged(stamp, files, command) {
  const hash = hashOf(files);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  // Standard output is kept clear for `npm pack`, which prints the tarball's name there.
  if (command) execSync(command, { stdio: ['ignore', 2, 2] });
  writeFileSync(stamp, hash);
}

// As `prepare` this runs inside an install, which `npm ci` would pull the floor from under.
const isInstalled = process.argv.includes('--prepare') && existsSync('node_modules/vite');
const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false';
if (!isInstalled || ['ci', 'install'].includes(process.env.npm_command)) {
  runIfChanged('node_modules/.fangkuai-lock', ['package-lock.json'], isInstalled ? null : install);
}

if (!process.argv.includes('--no-build')) {
  const sources = readdirSync('src', { recursive: true }).map((file) => join('src', file));
  const configs = readdirSync('.').filter((file) => /^(vite|tsconfig|package)/.test(file));
  runIfChanged('dist/.source', [...sources, ...configs].sort(), 'npm run --silent build');
}
