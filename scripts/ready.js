// Makes a fresh clone ready to run: installs when the lock file has changed, and builds when the source has.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function hashOf(files) {
  const hash = createHash('sha256');
  for (const file of files.filter((path) => statSync(path).isFile())) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Does `work` unless the stamp shows that it was done for these very files. */
function whenChanged(stamp, files, work) {
  const hash = hashOf(files);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  work();
  writeFileSync(stamp, hash);
}

/** Speaks on standard error only, since `npm pack` prints the tarball's name on standard output. */
function run(label, command) {
  console.error(label);
  const { status, stdout } = spawnSync(command, { shell: true, stdio: ['ignore', 'pipe', 'inherit'] });
  if (status === 0) return;
  console.error(`${stdout}\nThis failed: ${command}`);
  process.exit(1);
}

// The last two flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
const INSTALL = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false';
// As `prepare` this may run inside an install, which `npm ci` would pull the floor from under.
const isInstalling = ['ci', 'install'].includes(process.env.npm_command) && existsSync('node_modules/vite');
whenChanged('node_modules/.fangkuai-lock', ['package-lock.json'], () => isInstalling || run('Installing…', INSTALL));

const assembly = readdirSync('src/wasm/assembly').map((file) => join('src/wasm/assembly', file));
whenChanged('src/wasm/built/.source', [...assembly, 'scripts/build-wasm.js', 'package-lock.json'], () =>
  run('Compiling…', 'npm run --silent build:wasm'),
);

if (!process.argv.includes('--no-build')) {
  const sources = readdirSync('src', { recursive: true }).map((file) => join('src', file));
  const configs = readdirSync('.').filter((file) => /^(vite|tsconfig|package)/.test(file));
  whenChanged('dist/.source', [...sources, ...configs].sort(), () => run('Building…', 'npm run --silent build'));
}
