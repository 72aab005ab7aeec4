import * as v from 'valibot';
import { validate, wholeNumber } from '../data/validate.ts';
import { type Board, createBoard, fits, fullRow, place, removeRows, setCell } from '../engine/board.ts';
import { isBackToBackClear } from '../engine/clear.ts';
import { PIECES, type Piece, shapesOf } from '../engine/piece.ts';
import { searchProblem } from '../i18n/problems/search.ts';
import { PERFT_RULES } from '../movegen/perft.ts';
import { spawnLocation } from '../movegen/placements.ts';
import { Background, type Defer } from './background.ts';
import { makeTbpMove, parseTbpMove, TbpMoveSchema } from './tbp-moves.ts';
import type { Budget } from './think.ts';
import { Thinker } from './thinker.ts';
import type { View } from './view.ts';

/** The protocol takes SRS for granted, and has no half turns. */
const RULES = PERFT_RULES;
/** A longer queue would only spread the search thin. */
const MOST_PREVIEWS = 7;
/** Between messages it spends at most so many budgets, and then rests. */
const PONDERINGS = 3;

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
const PlaySchema = v.object({ move: TbpMoveSchema });

/** The game as the other side has told it. `queue[0]` is in play, and `bag` is `null` unless pieces come in bags. */
interface TbpGame {
  readonly board: Board;
  readonly queue: Piece[];
  hold: Piece | null;
  bag: readonly Piece[] | null;
  combo: number;
  backToBackReady: boolean;
}

/** The computer's side of the Tetris Bot Protocol, from `rules` to `stop`. */
export class TbpBot {
  readonly #budget: Budget;
  readonly #thinker = new Thinker();
  readonly #background: Background;
  #game: TbpGame | null = null;
  /** The protocol has no other way to tell a battle from a solo game. */
  #hasSeenGarbage = false;

  /** With `defer`, it thinks on between messages. */
  constructor(budget: Budget, defer: Defer = () => {}) {
    this.#budget = budget;
    this.#background = new Background(defer);
  }

  /** Returns the answer, if the message has one. A bad message throws an `InputError`. */
  receive(message: { readonly type: string }): object | null {
    const { type } = message;
    this.#background.stop();
    if (type === 'rules') return { type: 'ready' };
    if (type === 'stop') this.#game = null;
    if (type === 'start') {
      // If the message cannot be read, a game with no pieces stands in, so that `suggest` is still answered.
      this.#game = start({ board: [], queue: [], hold: null, combo: 0, back_to_back: false });
      const position = validate(StartSchema, message);
      this.#game = start(position);
      this.#hasSeenGarbage ||= position.board.some((cells) => cells.includes('G'));
    }
    if (type === 'play') play(this.#current(type), validate(PlaySchema, message));
    if (type === 'new_piece') reveal(this.#current(type), validate(v.object({ piece }), message).piece);
    if (type === 'suggest') return this.#suggest(this.#current(type));
    if (this.#game) this.#background.run(this.#ponder(this.#game));
    return null;
  }

  *#ponder(game: TbpGame): Generator<void> {
    const view = viewOfTbp(game, this.#hasSeenGarbage);
    for (let count = 0; view && count < PONDERINGS; count++) yield* this.#thinker.ponder(view, this.#budget);
  }

  #suggest(game: TbpGame): object {
    const view = viewOfTbp(game, this.#hasSeenGarbage);
    if (!view) return { type: 'suggestion', moves: [] };
    const { moves, nodes, depth } = this.#thinker.think(view, this.#budget);
    return {
      type: 'suggestion',
      moves: moves.map(({ placement }) => makeTbpMove(placement)),
      move_info: { nodes, depth },
    };
  }

  #current(type: string): TbpGame {
    if (!this.#game) throw searchProblem.notStarted(type);
    return this.#game;
  }
}

function start({ board, queue, hold, combo, back_to_back, randomizer }: v.InferOutput<typeof StartSchema>): TbpGame {
  return {
    board: boardOf(board),
    queue,
    hold,
    bag: v.is(SevenBagSchema, randomizer) ? randomizer.bag_state : null,
    combo: combo - 1,
    backToBackReady: back_to_back,
  };
}

/** A full row stays until the next lock, since the first move must fit the board as the other side has it. */
function boardOf(rows: readonly (readonly (string | null)[])[]): Board {
  const board = createBoard(RULES.field);
  for (const [y, cells] of rows.entries()) {
    for (const [x, cell] of cells.entries()) if (cell) setCell(board, x, y, 'X');
  }
  return board;
}

function reveal(game: TbpGame, next: Piece): void {
  game.queue.push(next);
  game.bag &&= (game.bag.length > 0 ? game.bag : PIECES).filter((left) => left !== next);
}

function play(game: TbpGame, { move }: v.InferOutput<typeof PlaySchema>): void {
  const { board, queue } = game;
  const { piece, rotation, x, y, spin } = parseTbpMove(move);
  const shape = shapesOf(RULES.shapes)[piece][rotation];
  const isHeld = piece !== queue[0];
  if (isHeld && piece !== (game.hold ?? queue[1])) throw searchProblem.notAtHand(piece);
  if (!fits(board, shape, x, y)) throw searchProblem.doesNotFit(piece);
  const [inPlay = null] = queue.splice(0, isHeld && !game.hold ? 2 : 1);
  if (isHeld) game.hold = inPlay;
  place(board, piece, shape, x, y);
  const cleared = board.rows.flatMap((cells, index) => (cells === fullRow(board) ? [index] : []));
  removeRows(board, cleared);
  game.combo = cleared.length > 0 ? game.combo + 1 : -1;
  if (cleared.length > 0) game.backToBackReady = isBackToBackClear(cleared.length, spin);
}

/** The pieces at hand. If there is none in play, or it has no room, they are those after a hold. */
function handOf({ board, queue, hold }: TbpGame): Pick<View, 'piece' | 'queue' | 'hold' | 'canHold'> | null {
  const [first = null, ...rest] = queue;
  const inPlay = first && spawnLocation(RULES, board, first);
  if (inPlay) return { piece: inPlay, queue: rest, hold, canHold: true };
  const swapped = hold ?? rest.shift();
  const piece = swapped && spawnLocation(RULES, board, swapped);
  return piece ? { piece, queue: rest, hold: first, canHold: false } : null;
}

function viewOfTbp(game: TbpGame, battle: boolean): View | null {
  const { board, bag, combo, backToBackReady } = game;
  const hand = handOf(game);
  if (!hand) return null;
  return {
    ...hand,
    rules: RULES,
    rows: board.rows.slice(),
    queue: hand.queue.slice(0, MOST_PREVIEWS),
    bag: bag?.length && hand.queue.length <= MOST_PREVIEWS ? bag : PIECES,
    combo,
    backToBackReady,
    incoming: 0,
    battle,
    instant: false,
  };
}
