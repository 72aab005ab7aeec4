// `npm run challenges [ID...]`: the computer plays challenges to gold, and its games go into gold.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { inputsFor, type Pace } from '../src/bot/driver.ts';
import { waitUntil } from '../src/bot/rehearsal.ts';
import { type Move, think } from '../src/bot/think.ts';
import { type View, viewOf } from '../src/bot/view.ts';
import { WEIGHTS, type Weights } from '../src/bot/weights.ts';
import {
  CHALLENGE_IDS,
  type ChallengeId,
  challengeMode,
  medalFor,
  scoreOf,
} from '../src/coach/challenges/challenge.ts';
import { goldSetup } from '../src/coach/challenges/gold.ts';
import { keyboardFor } from '../src/coach/device.ts';
import { bestKeys } from '../src/coach/finesse.ts';
import { piecesAhead } from '../src/coach/plan.ts';
import type { Action, Input } from '../src/engine/action.ts';
import { copyGame } from '../src/engine/copy.ts';
import { advance, applyInput } from '../src/engine/game.ts';
import { activePiece, type Game, isOver } from '../src/engine/state.ts';
import { type Count, hasWastedLines } from '../src/modes/challenge.ts';
import { startGame } from '../src/modes/setup.ts';
import { makeLog } from '../src/replay/log-text.ts';
import { Solver } from '../src/solver/solver.ts';

const FILE = 'src/coach/challenges/gold.json';
const MOST_SEEDS = 200;
const BUDGET = { nodes: 30_000 };
/** A good player's pace, so that the game can be followed. */
const PACE: Pace = { waitMs: 300, keyMs: 80 };
const TAP_MS = 40;
const SLIDE_MS = 400;

const STYLES: Partial<Record<Count, Weights>> = {
  // biome-ignore format: a list
  spinDouble: {
    ...WEIGHTS.attack, burn: -5000, mini: -5000, spinSingle: -5000, bestClear: -5000,
    slot3: 0, readyRows: 0, edgeWell: 0, heldI: 0,
  },
  bestCombo: { ...WEIGHTS.survival, combo: 500 },
  attack: WEIGHTS.battle,
  quad: WEIGHTS.scoring,
};

/** Chooses the moves of one game, best first. Only for perfect clears does it look past the previews. */
function playerFor(count: Count): (game: Game, view: View) => readonly Move[] {
  if (count !== 'perfectClears')
    return (_, view) => think({ ...view, calm: count === 'lines' || count === 'finesse' }, BUDGET, STYLES[count]).moves;
  let plan: Move['placement'][] = [];
  return (game, { piece }) => {
    if (plan.length === 0) plan = new Solver(game.rules).solve(game.board.rows, 4, piecesAhead(game, 11)) ?? [];
    return plan.splice(0, 1).map((placement) => ({ hold: placement.piece !== piece.piece, placement }));
  };
}

/** The fewest keys, as a hand presses them: a direction is held to reach the wall. */
function finesseInputs(start: Game, moves: readonly Move[]): Input[] {
  const game = copyGame(start);
  const inputs: Input[] = [];
  const press = (action: Action, ms = TAP_MS): void => {
    const pair = [
      { time: game.time + PACE.keyMs, action, down: true },
      { time: game.time + PACE.keyMs + ms, action, down: false },
    ];
    for (const input of pair) applyInput(game, input);
    inputs.push(...pair);
  };
  const [{ hold, placement }] = moves;
  if (hold) press('hold');
  const piece = activePiece(game);
  const keys = piece && bestKeys(game.rules, game.board, piece, placement, { ...keyboardFor(game.rules), sinks: true });
  for (const { action, held } of keys ?? [{ action: 'drop', held: false }]) press(action, held ? SLIDE_MS : TAP_MS);
  return inputs;
}

function play(id: ChallengeId, seed: number): { count: number; log: string } {
  const [setup, mode] = [goldSetup(id, seed), challengeMode(id)];
  const game = startGame(setup);
  const choose = playerFor(mode.count);
  const entries: Input[] = [];
  const isSound = (move: Move): boolean => {
    const after = copyGame(game);
    for (const input of inputsFor(game, [move], PACE)) applyInput(after, input);
    return !hasWastedLines(mode, after);
  };
  advance(game, 0);
  while (!isOver(game)) {
    waitUntil(game, () => activePiece(game) !== null);
    const view = viewOf(game, PACE.keyMs);
    if (!view) break;
    const { pieces } = game;
    const all = choose(game, view);
    const moves = mode.linesEach ? all.slice(Math.max(0, all.findIndex(isSound))) : all;
    for (const input of mode.count === 'finesse' ? finesseInputs(game, moves) : inputsFor(game, moves, PACE)) {
      if (isOver(game)) break;
      entries.push(input);
      applyInput(game, input);
    }
    waitUntil(game, () => game.pieces > pieces);
  }
  const count = scoreOf({ setup, game, entries })?.count ?? 0;
  return { count, log: makeLog({ entries, time: game.time }, 0 - setup.countdown) };
}

function goldGame(id: ChallengeId): { seed: number; log: string } {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const { count, log } = play(id, seed);
    console.log(`${id}, seed ${seed}: ${count}`);
    if (medalFor(id, count) === 'gold') return { seed, log };
  }
  throw new Error(`${id}: no gold in ${MOST_SEEDS} games`);
}

const asked = process.argv.slice(2);
const games = JSON.parse(readFileSync(FILE, 'utf8'));
for (const id of CHALLENGE_IDS.filter((each) => asked.length === 0 || asked.includes(each))) {
  games[id] = goldGame(id);
  writeFileSync(FILE, `${JSON.stringify(games, null, 2)}\n`);
}
