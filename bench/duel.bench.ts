import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { report } from './report.ts';

// Today's computer player against an earlier one, both as protocol bots in the arena, with equal time.

const COMMIT = '553a774';
const { GAMES = '200', THINK = '10', EARLIER = `bench/.built/${COMMIT}` } = process.env;

if (!existsSync(`${EARLIER}/dist`)) {
  mkdirSync(EARLIER, { recursive: true });
  execSync(`git archive ${COMMIT} | tar -x -C "${EARLIER}"`);
  execSync('node scripts/ready.js', { cwd: EARLIER, stdio: 'inherit' });
}

const bots = ['.', EARLIER].map((root) => `"${process.execPath}" "${root}/dist/cli/fangkuai.cjs" tbp --think ${THINK}`);
const shared = ['dist', 'package.json'].flatMap((name) => ['--allow-read', `${EARLIER}/${name}`]);
const flags = [...shared, '--trust', '--games', GAMES, '--think', THINK, '--seed', '1', '--json'];
const output = execFileSync(process.execPath, ['dist/cli/fangkuai.cjs', 'arena', ...bots, ...flags], {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [ours, earlier] = JSON.parse(output).bots;
report(`Wins against ${COMMIT}, of ${GAMES} rounds at ${THINK} ms a piece`, (100 * ours.wins) / ours.games, '%', {
  atLeast: 65,
});
report('  the 95% interval, with a draw as half: from', 100 * ours.rating.low, '%');
report('  to', 100 * ours.rating.high, '%');
report('  draws', ours.draws);
report('  forfeits, on both sides', ours.forfeits + earlier.forfeits);
report('  pieces a round', ours.pieces / ours.games);
