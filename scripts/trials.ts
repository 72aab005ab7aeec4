// The games on which `tune.ts` tries weights. Pieces are put straight into place, since keys would only cost time.
import { initialRotation } from '../src/bot/initial-turn.ts';
import { botSetup } from '../src/bot/self-play.ts';
import { Thinker } from '../src/bot/thinker.ts';
import { type View, viewOf } from '../src/bot/view.ts';
import { type Style, styleFor, WEIGHTS, type Weights } from '../src/bot/weights.ts';
import { sendAttack } from '../src/engine/attack.ts';
import { columnHeights, stackHeight } from '../src/engine/board.ts';
import { admitGarbage } from '../src/engine/garbage.ts';
import { createRandom, draw } from '../src/engine/random.ts';
import type { Rules } from '../src/engine/rules.ts';
import { endGame, type Game, isOver } from '../src/engine/state.ts';
import { startGame } from '../src/modes/setup.ts';
import { spawnLocation } from '../src/movegen/placements.ts';
import { BUILT_IN } from '../src/rules/built-in.ts';
import { playPlacement } from '../src/scenario/placement.ts';

/** Plays one game, and returns how well it went. */
export type Trial = (weights: Weights, seed: number, nodes: number) => number;

function play(game: Game, thinker: Thinker, nodes: number, changes: Partial<View> = {}): void {
  const seen = viewOf(game);
  if (!seen) return;
  const { rules, board } = game;
  const letter = seen.piece.piece;
  const piece = (seen.instant && spawnLocation(rules, board, letter, initialRotation(rules, letter))) || seen.piece;
  const move = thinker.think({ ...seen, piece, ...changes }, { nodes }).moves.at(0);
  if (move) playPlacement(game, move.placement);
  else endGame(game, 'block-out');
}

const twentyG: Rules = { ...BUILT_IN.arcade, gravity: { kind: 'rate', unit: 1, table: [[0, 20]] } };

/** Deaths are too rare to learn from, but a high stack foretells them. */
function lowStack(rules: Rules, gravity: boolean): Trial {
  return (weights, seed, nodes) => {
    const game = startGame(botSetup(rules, seed, gravity));
    const thinker = new Thinker(weights);
    let total = 0;
    for (let piece = 0; piece < 300; piece++) {
      play(game, thinker, nodes, { calm: true });
      total -= stackHeight(game.board) ** 2 / 300;
    }
    return total;
  };
}

/** Thousands of points, from a start level until the game ends or has had so many pieces. */
function points(rules: Rules, level: number, pieces: number): Trial {
  return (weights, seed, nodes) => {
    const game = startGame(botSetup(rules, seed, true, level));
    const thinker = new Thinker(weights);
    while (game.pieces < pieces && !isOver(game)) play(game, thinker, nodes);
    return game.score / 1000;
  };
}

/** Points a line, less a fine for each piece played so high that the careful style takes over. */
const safePoints: Trial = (weights, seed, nodes) => {
  const game = startGame(botSetup(BUILT_IN.course, seed, false));
  const [bold, careful] = [weights, WEIGHTS.survival].map((style) => new Thinker(style));
  let fine = 0;
  for (let view = viewOf(game); view && game.pieces < 500; view = viewOf(game)) {
    const isSafe = styleFor(view) === 'scoring';
    if (!isSafe) fine += 4;
    play(game, isSafe ? bold : careful, nodes);
  }
  return (game.score - fine) / 200;
};

/** Attack a piece with no opponent, less a fine for a high stack. */
const safeAttack: Trial = (weights, seed, nodes) => {
  const game = startGame(botSetup(BUILT_IN.modern, seed, false));
  const thinker = new Thinker(weights);
  let fine = 0;
  for (let piece = 0; piece < 300; piece++) {
    play(game, thinker, nodes);
    fine += Math.max(0, stackHeight(game.board) - 12) / 20;
  }
  return (game.stats.attack - fine) / 300;
};

/** The attacks of a strong opponent, who sends one every `ATTACK_EVERY` pieces. */
const ATTACKS = [1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 5, 5, 6, 7, 8];
const ATTACK_EVERY = 5;
/** Top-outs are too rare to learn from, so most of their cost is charged for each piece played above this height. */
const SAFE_HEIGHT = 6;
const TOP_OUT_ROWS = 10;

/** Attack a piece under fire, less the risk of topping out. */
const battle: Trial = (weights, seed, nodes) => {
  const pieces = 200;
  const random = createRandom(seed, 'holes');
  const thinker = new Thinker(weights);
  const start = (piece: number): Game => startGame(botSetup(BUILT_IN.modern, seed * pieces + piece, false));
  let game = start(0);
  let total = 0;
  for (let piece = 0; piece < pieces; piece++) {
    const [chance, size, hole] = [ATTACK_EVERY, ATTACKS.length, game.board.width].map((count) => draw(random, count));
    if (chance === 0) game.garbage.incoming.push({ rows: ATTACKS[size], hole, readyFrame: 0 });
    // Half of the games hide the meter, as the Tetris Bot Protocol does.
    const before = game.stats.attack;
    const { incoming } = game.garbage;
    game.garbage.incoming = [];
    play(game, thinker, nodes, { incoming: seed % 2 ? 0 : incoming.reduce((sum, { rows }) => sum + rows, 0) });
    game.garbage.incoming = incoming;
    const attack = game.stats.attack - before;
    sendAttack(game, attack);
    const isAlive = !isOver(game) && (game.combo >= 0 || admitGarbage(game));
    const heights = columnHeights(game.board);
    const height = (Math.max(...heights) + Math.max(...heights.slice(3, 7))) / 2;
    total += attack - Math.max(0, height - SAFE_HEIGHT) ** 2 / 100;
    if (isAlive && height < 21) continue;
    total -= TOP_OUT_ROWS;
    game = start(piece);
  }
  return total / pieces;
};

/** Each style's trial, and the placements that it weighs for a piece. */
export const TRIALS: Readonly<Record<Style, { readonly trial: Trial; readonly nodes: number }>> = {
  battle: { trial: battle, nodes: 2500 },
  attack: { trial: safeAttack, nodes: 2500 },
  survival: { trial: lowStack(BUILT_IN.console, false), nodes: 600 },
  instant: { trial: lowStack(twentyG, true), nodes: 600 },
  scoring: { trial: safePoints, nodes: 400 },
  scoringFalling: { trial: points(BUILT_IN.nes, 18, 575), nodes: 400 },
  scoringInstant: { trial: points(twentyG, 0, 1000), nodes: 400 },
};
