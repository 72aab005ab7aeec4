import * as v from 'valibot';
import { type Board, fits, parseBoard, place, removeRows } from '../engine/board.ts';
import { isDifficult } from '../engine/clear.ts';
import { PIECES, type Piece, shapesOf } from '../engine/piece.ts';
import { validate, wholeNumber } from '../rules/validate.ts';
import { within } from '../words/problem.ts';
import { searchProblem } from '../words/problems/search.ts';
import { type Budget, think } from './bot.ts';
import { PERFT_RULES } from './perft.ts';
import { spawnLocation } from './placements.ts';
import { SPINS } from './spot.ts';
import { makeTbpMove, ORIENTATIONS, parseTbpMove } from './tbp-moves.ts';

/** The protocol takes SRS for granted, and has no half turns. */
const RULES = PERFT_RULES;
/** A longer queue would only spread the search thin. */
const MOST_PREVIEWS = 7;

const piece = v.picklist(PIECES);
const row = v.pipe(v.array(v.nullable(v.string())), v.length(RULES.field.width));

const StartSchema = v.object({
  hold: v.nullish(piece, null),
  queue: v.array(piece),
  combo: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
  back_to_back: v.optional(v.boolean(), false),
  board: v.pipe(v.array(row), v.maxLength(RULES.field.height + RULES.field.hidden)),
  randomizer: v.optional(v.unknown()),
});
const SevenBagSchema = v.object({ type: v.literal('seven_bag'), bag_state: v.array(piece) });
const coordinate = wholeNumber(-100, 100);
const PlaySchema = v.object({
  move: v.object({
    location: v.object({ type: piece, orientation: v.picklist(ORIENTATIONS), x: coordinate, y: coordinate }),
    spin: v.optional(v.picklist(SPINS), 'none'),
  }),
});

/** The game as the other side has told it. `queue[0]` is in play, and `bag` is `null` unless pieces come in bags. */
interface Told {
  readonly board: Board;
  readonly queue: Piece[];
  hold: Piece | null;
  bag: readonly Piece[] | null;
  combo: number;
  difficult: boolean;
}

/** The computer's side of the Tetris Bot Protocol, from `rules` to `stop`. */
export class TbpBot {
  readonly #budget: Budget;
  #game: Told | null = null;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Returns the answer, if the message has one. A bad message throws an `InputError`. */
  receive(message: { readonly type: string }): object | null {
    const { type } = message;
    if (type === 'rules') return { type: 'ready' };
    // A start that cannot be read still ends the game before it.
    if (type === 'start' || type === 'stop') this.#game = null;
    if (type === 'start') this.#game = start(validate(StartSchema, message));
    if (type === 'play') play(this.#current(type), validate(PlaySchema, message));
    if (type === 'new_piece') reveal(this.#current(type), validate(v.object({ piece }), message).piece);
    return type === 'suggest' ? suggest(this.#current(type), this.#budget) : null;
  }

  #current(type: string): Told {
    if (!this.#game) throw searchProblem.notStarted(type);
    return this.#game;
  }
}

function start({ board, queue, hold, combo, back_to_back, randomizer }: v.InferOutput<typeof StartSchema>): Told {
  const rows = board.map((cells) => cells.map((cell) => (cell ? 'X' : '.')).join('')).reverse();
  return {
    board: within('board', () => parseBoard(RULES.field, rows)),
    queue,
    hold,
    bag: v.is(SevenBagSchema, randomizer) ? randomizer.bag_state : null,
    combo: combo - 1,
    difficult: back_to_back,
  };
}

function reveal(game: Told, next: Piece): void {
  game.queue.push(next);
  game.bag &&= (game.bag.length > 0 ? game.bag : PIECES).filter((left) => left !== next);
}

function play(game: Told, { move }: v.InferOutput<typeof PlaySchema>): void {
  const { board, queue } = game;
  const { piece, state, x, y, spin } = parseTbpMove(move);
  const shape = shapesOf(RULES.shapes)[piece][state];
  const isHeld = piece !== queue[0];
  if (queue.length === 0 || (isHeld && piece !== (game.hold ?? queue[1]))) throw searchProblem.notAtHand(piece);
  if (!fits(board, shape, x, y)) throw searchProblem.doesNotFit(piece);
  const [inPlay] = queue.splice(0, isHeld && !game.hold ? 2 : 1);
  if (isHeld) game.hold = inPlay;
  const cleared = place(board, piece, shape, x, y);
  removeRows(board, cleared);
  game.combo = cleared.length > 0 ? game.combo + 1 : -1;
  if (cleared.length > 0) game.difficult = isDifficult(cleared.length, spin);
}

function suggest({ board, queue, hold, bag, combo, difficult }: Told, budget: Budget): object {
  const inPlay = queue.length > 0 && spawnLocation(RULES, board, queue[0]);
  if (!inPlay) return { type: 'suggestion', moves: [] };
  const view = {
    rules: RULES,
    rows: board.rows,
    piece: inPlay,
    queue: queue.slice(1, 1 + MOST_PREVIEWS),
    hold,
    canHold: true,
    bag: bag?.length && queue.length <= 1 + MOST_PREVIEWS ? bag : PIECES,
    combo,
    difficult,
    incoming: 0,
    instant: false,
  };
  const { moves, nodes, depth } = think(view, budget);
  return {
    type: 'suggestion',
    moves: moves.map(({ placement }) => makeTbpMove(placement)),
    move_info: { nodes, depth },
  };
}
