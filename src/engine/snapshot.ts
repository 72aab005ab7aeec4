import type { Board } from './board.ts';
import { canonicalJson, digest } from './hash.ts';
import { shapesOf } from './piece.ts';
import { restoreRandom } from './random.ts';
import { type Dealer, deckOf } from './randomizer.ts';
import type { Clearing, Falling, Game, GameConfig, Garbage, Phase } from './state.ts';

type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;
type PlainBoard = With<Board, { colours: number[] }>;
type PlainPhase =
  Exclude<Phase, Falling | Clearing> | Omit<Falling, 'rotations' | 'shape'> | With<Clearing, { before: PlainBoard }>;

/** All of a game that changes in play, as data that survives JSON. It shares nothing with the game. */
export type Snapshot = With<
  Omit<Game, 'config' | 'rules' | 'shapes' | 'deck' | 'events'>,
  {
    board: PlainBoard;
    phase: PlainPhase;
    dealer: With<Dealer, { random: readonly number[] }>;
    garbage: With<Garbage, { random: readonly number[] | null }>;
  }
>;

export function snapshot(game: Game): Snapshot {
  const { config, rules, shapes, deck, events, board, phase, dealer, garbage, ...rest } = game;
  return structuredClone({
    ...rest,
    board: plainBoard(board),
    phase: plainPhase(phase),
    dealer: { ...dealer, random: dealer.random.getState() },
    garbage: { ...garbage, random: garbage.random?.getState() ?? null },
  });
}

/** The game that the snapshot was taken of. `config` must be the one that it was started with. */
export function restore(config: GameConfig, taken: Snapshot): Game {
  const { board, phase, dealer, garbage, ...rest } = structuredClone(taken);
  return {
    ...rest,
    config,
    rules: config.rules,
    shapes: shapesOf(config.rules.shapes),
    deck: deckOf(config.rules),
    board: restoreBoard(board),
    phase: restorePhase(config, phase),
    dealer: { ...dealer, random: restoreRandom(dealer.random) },
    garbage: { ...garbage, random: garbage.random && restoreRandom(garbage.random) },
    events: null,
  };
}

/** Twelve hex digits that are the same wherever a game stands the same. */
export function hashOf(game: Game): string {
  return digest(canonicalJson({ ...snapshot(game), tally: undefined }));
}

function plainBoard(board: Board): PlainBoard {
  return { ...board, colours: [...board.colours] };
}

function restoreBoard(board: PlainBoard): Board {
  return { ...board, colours: Uint8Array.from(board.colours) };
}

function plainPhase(phase: Phase): PlainPhase {
  if (phase.kind === 'clearing') return { ...phase, before: plainBoard(phase.before) };
  if (phase.kind !== 'falling') return phase;
  const { rotations, shape, ...rest } = phase;
  return rest;
}

function restorePhase({ rules }: GameConfig, phase: PlainPhase): Phase {
  if (phase.kind === 'clearing') return { ...phase, before: restoreBoard(phase.before) };
  if (phase.kind !== 'falling') return phase;
  const rotations = shapesOf(rules.shapes)[phase.piece];
  return { ...phase, rotations, shape: rotations[phase.rotation] };
}
