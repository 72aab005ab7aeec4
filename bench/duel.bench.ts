import { execFileSync } from 'node:child_process';
import { installed, RELEASE } from './beside-release.ts';
import { report } from './report.ts';

// Today's computer player against the release's, both as protocol bots in the arena, with equal time.

const { GAMES = '200', THINK = '100' } = process.env;
const EARLIER = installed();

const bots = ['.', EARLIER].map((root) => `"${process.execPath}" "${root}/dist/cli/fangkuai.cjs" tbp --think ${THINK}`);
const shared = ['dist', 'package.json'].flatMap((name) => ['--allow-read', `${EARLIER}/${name}`]);
const flags = [...shared, '--trust', '--games', GAMES, '--think', THINK, '--seed', '1', '--json'];
const output = execFileSync(process.execPath, ['dist/cli/fangkuai.cjs', 'arena', ...bots, ...flags], {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [ours, earlier] = JSON.parse(output).bots;
report(`Wins against ${RELEASE}, of ${GAMES} rounds at ${THINK} ms a piece`, (100 * ours.wins) / ours.games, '%', {
  atLeast: 65,
});
report('  the 95% interval, with a draw as half: from', 100 * ours.rating.low, '%');
report('  to', 100 * ours.rating.high, '%');
report('  draws', ours.draws);
report('  forfeits, on both sides', ours.forfeits + earlier.forfeits);
report('  pieces a round', ours.pieces / ours.games);
