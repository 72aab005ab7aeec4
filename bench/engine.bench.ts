import { createGame } from '../src/api/index.ts';
import type { Input } from '../src/engine/action.ts';
import { applyInput } from '../src/engine/game.ts';
import { isOver } from '../src/engine/state.ts';
import { createSetup, startGame } from '../src/modes/setup.ts';
import { BUILT_IN } from '../src/rules/built-in.ts';
import { tap } from '../test/support/game.ts';
import { actionsOf, greedyMove } from '../test/support/greedy.ts';
import { PLANS, playWholeGames } from './library-work.ts';
// By path, so that it is bundled: Node cannot load its imports, which have no file endings.
import * as peer from './node_modules/react-tetris/lib/models/Game.js';
import { cpuMs, percentile, report } from './report.ts';

const median = (values: readonly number[]): number => percentile(values, 50);

// Whole games. Both programs take the same list of moves.

const PEER_MOVES = { cw: 'FLIP_CLOCKWISE', left: 'MOVE_LEFT', right: 'MOVE_RIGHT', drop: 'HARD_DROP' };
const PEER_PLANS = PLANS.map((plan) => plan.map((action) => PEER_MOVES[action]));

function playPeer(pieces: number): void {
  let game = peer.init();
  for (let piece = 0; piece < pieces; piece++) {
    for (const move of PEER_PLANS[piece % PLANS.length]) game = peer.update(game, move);
    if (game.state === 'LOST') game = peer.init();
  }
}

function compareWithPeer(): void {
  const sets = ['course', 'modern'] as const;
  const rate = (pieces: number, play: (pieces: number) => void): number => (pieces * 1000) / cpuMs(() => play(pieces));
  // The programs take turns, and the first round only warms them up.
  const rounds = Array.from({ length: 8 }, () => ({
    peer: rate(20_000, playPeer),
    ours: sets.map((rules) => rate(200_000, (pieces) => playWholeGames(rules, pieces))),
  })).slice(1);
  report('react-tetris 0.4.0, whole games', median(rounds.map((round) => round.peer)), 'pieces/s');
  sets.forEach((rules, index) => {
    report(`${rules}, whole games through the public API`, median(rounds.map(({ ours }) => ours[index])), 'pieces/s');
    const ratio = median(rounds.map((round) => round.ours[index] / round.peer));
    report(`${rules} against react-tetris`, ratio, 'times', { atLeast: 10 });
  });
}

// One endless game at ten pieces a second. A plain player picks the moves beforehand, outside the timing.

const LONG = { pieces: 1_000_000, stretch: 10_000, pieceMs: 100, seed: 1 };

function planLongGame(): Uint8Array {
  const game = startGame(createSetup(BUILT_IN.modern, LONG.seed, { mode: { kind: 'marathon', endless: true } }));
  return new Uint8Array(LONG.pieces).map(() => {
    const move = greedyMove(game);
    for (const action of actionsOf(move)) tap(game, action);
    tap(game, 'drop', game.time + LONG.pieceMs);
    if (isOver(game)) throw new Error(`The long game was lost after ${game.pieces} pieces.`);
    return move.turns * 16 + move.columns + 8;
  });
}

function heapKb(): number {
  // Dead buffers are freed in the background, and only the next collection waits for that.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1000;
}

function measureLongGame(): void {
  const plan = planLongGame();
  const moves = Array.from({ length: 64 }, (_, code) => actionsOf({ turns: code >> 4, columns: (code & 15) - 8 }));
  const play = (game: ReturnType<typeof createGame>, from: number, to: number): void => {
    for (let piece = from; piece < to; piece++) {
      for (const action of moves[plan[piece]]) game.tap(action);
      game.tap('drop', game.time + LONG.pieceMs);
    }
  };
  const start = (): ReturnType<typeof createGame> => createGame({ mode: 'endless', seed: LONG.seed });
  play(start(), 0, LONG.pieces);

  const game = start();
  play(game, 0, LONG.stretch);
  const earlyHeap = heapKb();
  play(game, LONG.stretch, 11 * LONG.stretch);
  const kept = (1000 * (heapKb() - earlyHeap)) / (10 * LONG.stretch);
  play(game, 11 * LONG.stretch, LONG.pieces - LONG.stretch);
  const late = game.copy();
  play(game, LONG.pieces - LONG.stretch, LONG.pieces);
  const growth = heapKb() - earlyHeap;
  if (game.state().pieces !== LONG.pieces) throw new Error('The long game did not follow its plan.');

  const microseconds = (work: () => void): number => (cpuMs(work) * 1000) / LONG.stretch;
  const rounds = Array.from({ length: 21 }, () => [
    microseconds(() => play(start(), 0, LONG.stretch)),
    microseconds(() => play(late.copy(), LONG.pieces - LONG.stretch, LONG.pieces)),
  ]);
  report('a piece, among the first 10,000', median(rounds.map(([first]) => first)), 'µs');
  report('a piece, among the last 10,000 of 1,000,000', median(rounds.map(([, last]) => last)), 'µs');
  report('last against first', median(rounds.map(([first, last]) => last / first)), 'times', { atMost: 1.25 });
  report('kept for the replay, until it is too long for one', kept, 'bytes a piece');
  report('memory gained from 10,000 to 1,000,000 pieces', growth, 'kB', { atMost: 100 });
}

// A 40-line sprint at a human pace: keys held for 40 ms, and two pieces a second.

function measureSprint(): void {
  const setup = createSetup(BUILT_IN.modern, 1, { mode: { kind: 'sprint', lines: 40 }, countdown: 1500 });
  const game = startGame(setup);
  const inputs: Input[] = [];
  applyInput(game, { time: 0, action: 'drop', down: false });
  for (let start = 0; !isOver(game); start += 500) {
    [...actionsOf(greedyMove(game)), 'drop'].forEach((action, index) => {
      for (const down of [true, false]) {
        inputs.push({ time: start + index * 55 + (down ? 0 : 40), action, down });
        applyInput(game, inputs.at(-1));
      }
    });
  }
  const times = Array.from({ length: 200 }, () => {
    const began = performance.now();
    const again = startGame(setup);
    for (const input of inputs) applyInput(again, input);
    if (again.lines < 40 || again.time !== game.time) throw new Error('The sprint did not finish as recorded.');
    return performance.now() - began;
  });
  report(`a 40-line sprint of ${Math.round(game.time / 1000)} s, played again`, median(times), 'ms', { atMost: 5 });
}

compareWithPeer();
measureLongGame();
measureSprint();
