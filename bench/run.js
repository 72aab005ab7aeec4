// `npm run bench [NAME[:PART]...]`: builds each NAME.bench.ts as the product is built, and runs it in its own process.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';

/** With no name, these run. They take about ten minutes, and `all` takes over two hours. */
const USUAL = 'library search bot:nes puzzles web:frames hint network:crowd network:load hall:sprints'.split(' ');

const all = readdirSync('bench')
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const asked = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const names = asked.flatMap((name) => (name === 'all' ? all : name));
const unknown = names.find((name) => !all.includes(name.split(':')[0]));
if (unknown) {
  console.error(`No benchmark is called "${unknown}". Choose from ${all.join(', ')}, or all.`);
  process.exit(2);
}

if (existsSync('bench/package-lock.json') && !existsSync('bench/node_modules')) {
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: 'bench', stdio: 'inherit' });
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n${name}`);
  const [file, ...parts] = name.split(':');
  const run = spawnSync(process.execPath, ['scripts/run.js', `bench/${file}.bench.ts`, ...parts], { stdio: 'inherit' });
  if (run.status !== 0) process.exitCode = 1;
}
