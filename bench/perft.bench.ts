import { createBoard } from '../src/engine/board.ts';
import { parseQueue } from '../src/engine/piece.ts';
import { PERFT_RULES, perft } from '../src/search/perft.ts';
import { plainPerft, plainSearch } from '../test/support/plain-search.ts';
import { report } from './report.ts';

const board = createBoard(PERFT_RULES.field);

/** Millions of leaves for each second of processor time. */
function speedOf(count: () => number, expected: number): number {
  const before = process.cpuUsage();
  const leaves = count();
  const { user, system } = process.cpuUsage(before);
  if (leaves !== expected) throw new Error(`counted ${leaves} leaves, not ${expected}`);
  return leaves / (user + system);
}

const flood = speedOf(() => perft(PERFT_RULES, board, parseQueue('IOLJSZ')), 67_002_200);
// The whole queue would take the plain search minutes. S and Z mirror each other, so its last piece costs the same.
const plain = speedOf(() => plainPerft(plainSearch(PERFT_RULES), board, parseQueue('IOLJS')), 3_497_187);

report('flood fill, IOLJSZ', flood, 'M leaves/s', { atLeast: 15 });
report('plain search, IOLJS', plain, 'M leaves/s');
report('flood fill over plain search', flood / plain, 'times', { atLeast: 120 });
report('peak memory', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 300 });
