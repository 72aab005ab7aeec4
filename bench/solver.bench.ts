import { execFileSync } from 'node:child_process';
import { parseBoard } from '../src/engine/board.ts';
import type { Piece } from '../src/engine/piece.ts';
import { createDealer, deal, deckOf } from '../src/engine/randomizer.ts';
import type { Rules } from '../src/engine/rules.ts';
import { modern } from '../src/rules/sets/modern.ts';
import { chanceOf } from '../src/solver/chance.ts';
import { parsePattern } from '../src/solver/pattern.ts';
import { Solver } from '../src/solver/solver.ts';
import { milliseconds, percentile, report } from './report.ts';

const QUEUES = 100;
const rules: Rules = { ...modern, turns: ['cw', 'ccw'] };

function queueOf(seed: number, length: number): Piece[] {
  const dealer = createDealer(seed);
  return Array.from({ length }, () => deal(rules.randomizer, deckOf(rules), dealer));
}

/** Each queue gets a new solver, as it does from the command, so none gains from the one before. */
function timeQueues(height: number, length: number, target?: { atMost: number }): void {
  const { rows } = parseBoard(rules.field, []);
  const times = Array.from({ length: QUEUES }, (_, seed) => {
    globalThis.gc?.();
    return milliseconds(() => new Solver(rules).solve(rows, height, queueOf(seed, length)));
  });
  report(`${height} lines from an empty board, ${length} pieces: median`, percentile(times, 50), 'ms', target);
  report(`  slowest of ${QUEUES} queues`, Math.max(...times), 'ms');
}

function timePattern(board: string, height: number, pattern: string): void {
  const { rows } = parseBoard(rules.field, board.split('/'));
  const time = milliseconds(() => chanceOf(new Solver(rules), rows, height, parsePattern(pattern)));
  report(`chance of ${pattern} at height ${height}`, time, 'ms');
}

/** Through the command, start and all. */
function timeAll(board: string, pattern: string, target?: { atMost: number }): void {
  const args = ['dist/cli/fangkuai.cjs', 'solve', pattern, '--board', board, '--all', '--json'];
  const time = milliseconds(() => execFileSync(process.execPath, args));
  report(`all solutions over ${pattern}, and their smallest cover`, time, 'ms', target);
}

timeAll('XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X', '*p4', { atMost: 1000 });
timeAll('XX......../XXX......./XXX......./XXXX......', '*p7');
timeQueues(4, 11, { atMost: 200 });
timeQueues(4, 10, { atMost: 200 });
timePattern('XX......../XXX......./XXX......./XXXX......', 4, '*p7');
timePattern('XXXX....../XXXX....../XXXXX...../XXXXXX..../XXXXXX..../XXXXXXX...', 6, 'T,*p7');
report('peak memory', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 300 });
