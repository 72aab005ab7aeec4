import { expect, test } from 'vitest';
import { FULL_PACE } from '../../src/bot/driver.ts';
import { createSearch } from '../../src/bot/local-search.ts';
import { botSetup, playPiece } from '../../src/bot/self-play.ts';
import { TbpBot } from '../../src/bot/tbp.ts';
import { think } from '../../src/bot/think.ts';
import { Thinker } from '../../src/bot/thinker.ts';
import { viewOf } from '../../src/bot/view.ts';
import { boardAfter } from '../../src/coach/reason.ts';
import { stackHeight } from '../../src/engine/board.ts';
import { parseQueue } from '../../src/engine/piece.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { modern } from '../../src/rules/sets/modern.ts';
import { playPlacement } from '../../src/scenario/placement.ts';

const BUDGET = { nodes: 4000 };

function gameAt(board, queue, hold, rules = modern) {
  const position = { board, queue: parseQueue(queue), hold, afterQueue: 'random' };
  return startGame(createSetup(rules, 1, { position, gravity: false }));
}

/** Collects deferred work, and `run` does all of it and says how many slices that took. */
function idleTime() {
  const waiting = [];
  const run = () => {
    let slices = 0;
    for (; waiting.length > 0; slices++) waiting.shift()();
    return slices;
  };
  return { defer: (work) => waiting.push(work), run };
}

/** Six pieces that clear this board, which only a wide search finds. */
const PERFECT = [['XXXX......', 'XXXX......', 'XXXX......', 'XXXX......'], 'LJOOSZLJ', 'I'];

test('a search is kept for the position that it led to, and for no other', () => {
  const game = gameAt([], 'TIOSZJLT', 'O');
  const thinker = new Thinker();
  playPiece(game, BUDGET, FULL_PACE, thinker);
  const view = viewOf(game);
  expect(thinker.foresaw(view)).toBe(true);
  const changes = [{ incoming: 2 }, { queue: view.queue.toReversed() }, { rows: [1, ...view.rows.slice(0, -1)] }];
  expect(changes.map((change) => thinker.foresaw({ ...view, ...change }))).toEqual([false, false, false]);
});

test('with next to no time, it plays on from what it found for the last piece', () => {
  const game = gameAt(...PERFECT);
  const thinker = new Thinker();
  playPiece(game, { nodes: 300_000 }, FULL_PACE, thinker);
  while (game.pieces < 6) playPiece(game, { nodes: 1 }, FULL_PACE, thinker);
  expect(game.stats.perfectClears).toBe(1);
});

test('a worker thinks ahead after it has answered, and leaves off when it is asked', async () => {
  const { defer, run } = idleTime();
  const search = createSearch(defer);
  const game = gameAt([], 'TIOSZJLT', 'O');
  const first = await search(structuredClone(viewOf(game)), BUDGET);
  expect(run()).toBeGreaterThan(3);
  playPlacement(game, first.moves[0].placement);
  await search(structuredClone(viewOf(game)), BUDGET);
  await search({ ...viewOf(game), queue: [] }, BUDGET);
  expect(run()).toBe(1);
});

test('over the protocol it thinks between messages, until it is told to stop', () => {
  const { defer, run } = idleTime();
  const bot = new TbpBot(BUDGET, defer);
  const start = { type: 'start', board: [], queue: [...'TIOSZJ'], hold: 'L' };
  bot.receive(start);
  expect(run()).toBeGreaterThan(3);
  bot.receive(start);
  bot.receive({ type: 'stop' });
  expect(run()).toBe(1);
});

test('it cancels garbage that would top it out', () => {
  const game = gameAt(Array(13).fill('XXXXXXXXX.'), 'JOOSZO', 'O');
  const [move] = think({ ...viewOf(game), incoming: 8 }, BUDGET).moves;
  expect(boardAfter(game, move.placement).lines).toBeGreaterThan(0);
});

test('it digs down from a stack of more than thirty rows', () => {
  const field = { ...modern.field, height: 40 };
  const rules = { ...modern, field, spawn: { ...modern.spawn, y: 41 } };
  const board = Array.from({ length: 33 }, (_, row) => (row & 2 ? 'XXXXXXXX..' : '..XXXXXXXX'));
  const game = startGame({
    ...botSetup(rules, 1, false),
    position: { board, queue: [], hold: null, afterQueue: 'random' },
  });
  while (game.pieces < 80) playPiece(game, BUDGET, FULL_PACE);
  expect(stackHeight(game.board)).toBeLessThan(20);
});
