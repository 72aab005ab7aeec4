import { textRows } from '../bot/text-protocol.ts';
import { type Board, copyBoard, createBoard, fits, fullRow, isBlocked, landingY, setCell } from '../engine/board.ts';
import { copyGame } from '../engine/copy.ts';
import { cellsAt, type Piece, type Point, piecesOf, type Shape } from '../engine/piece.ts';
import { draw, type Random } from '../engine/random.ts';
import { allows, type Rules, spawnOrigin } from '../engine/rules.ts';
import { activePiece, type Falling, type Game, type GameEvent, type LockEvent } from '../engine/state.ts';
import { type Move, playMove } from '../scenario/moves.ts';
import { CASE_LIMITS, type Case, playCase } from './case.ts';

/** The moves that a case may ask for. */
export function movesOf(rules: Rules): Move[] {
  const all: Move[] = ['left', 'right', 'down', 'fall', 'drop', 'cw', 'ccw', 'flip', 'hold'];
  return all.filter(
    (move) => move === 'fall' || (allows(rules, move) && !(move === 'down' && rules.controls.kind === 'joypad')),
  );
}

/**
 * A case in the making. A piece is steered over an empty field first, and the board is then filled in around the way
 * that it took. That gives a wanted situation for any pieces and any field.
 */
export class Sketch {
  readonly rules: Rules;
  readonly moves: Move[] = [];
  game: Game;
  readonly #random: Random;
  readonly #queue: Piece[];
  readonly #start: Board;
  /** The cells that must stay empty. */
  readonly #reserved: Board;
  #events: GameEvent[] = [];

  /** The queue is random after `first`. */
  constructor(rules: Rules, random: Random, first: readonly Piece[] = [], length = 8) {
    this.rules = rules;
    this.#random = random;
    const pieces = piecesOf(rules.shapes);
    this.#queue = Array.from(
      { length: Math.min(length, CASE_LIMITS.pieces) },
      (_, at) => first[at] ?? this.pick(pieces),
    );
    this.#start = createBoard(rules.field);
    this.#reserved = copyBoard(this.#start);
    this.game = playCase(rules, this.#whole(), this.#events);
    this.#reserveMoved();
  }

  /** A whole number from `least` to `most`. */
  roll(least: number, most: number): number {
    return least + draw(this.#random, Math.max(1, most - least + 1));
  }

  chance(percent: number): boolean {
    return this.roll(1, 100) <= percent;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.roll(0, choices.length - 1)];
  }

  get piece(): Falling | null {
    return activePiece(this.game);
  }

  get locks(): LockEvent[] {
    return this.#events.filter((event) => event.kind === 'lock');
  }

  /** Whether there are pieces and moves to spare for one more piece. */
  get hasRoom(): boolean {
    return this.game.queue.length > 4 && this.moves.length < CASE_LIMITS.moves - 500;
  }

  /** One of the moves that lower a piece by a row. */
  pickStep(): Move {
    return this.pick(movesOf(this.rules).filter((move) => move === 'down' || move === 'fall'));
  }

  play(move: Move, times = 1): void {
    for (let made = 0; made < times; made++) {
      const { piece } = this;
      if (piece && move === 'drop') this.reserveShaft(landingY(this.game.board, piece.shape, piece.x, piece.y));
      this.moves.push(move);
      playMove(this.game, move);
      this.#reserveMoved();
    }
  }

  canMove(dx: number, dy: number): boolean {
    const { piece } = this;
    return piece !== null && fits(this.game.board, piece.shape, piece.x + dx, piece.y + dy);
  }

  reserve(shape: Shape, x: number, y: number): void {
    for (const cell of cellsAt(shape, x, y))
      if (!isBlocked(this.#reserved, ...cell)) setCell(this.#reserved, ...cell, 'X');
  }

  /** Keeps the piece's way free, straight down until its origin is in `row`. */
  reserveShaft(row: number): void {
    const { piece } = this;
    if (piece) for (let y = piece.y; y >= row; y--) this.reserve(piece.shape, piece.x, y);
  }

  /** Keeps free what could end the game. */
  reserveEntrance(): void {
    const { rules, game } = this;
    for (const piece of this.#queue.slice(0, 3)) this.reserve(game.shapes[piece][0], ...spawnOrigin(rules, piece));
    for (const cell of rules.ending.cells) setCell(this.#reserved, ...cell, 'X');
  }

  /** Fills the starting board, but for reserved cells and one cell of any full row, and plays the moves again. */
  fill(isFilled: (x: number, y: number) => boolean, { isForced = false } = {}): void {
    const board = this.#start;
    for (const y of board.rows.keys()) {
      for (let x = 0; x < board.width; x++) {
        if ((isForced || !isBlocked(this.#reserved, x, y)) && isFilled(x, y)) setCell(board, x, y, 'X');
      }
      if (board.rows[y] === fullRow(board)) setCell(board, this.roll(0, board.width - 1), y, '.');
    }
    this.#events = [];
    this.game = playCase(this.rules, this.#whole(), this.#events);
  }

  fillCell([column, row]: Point, options?: { isForced: boolean }): void {
    this.fill((x, y) => x === column && y === row, options);
  }

  /** A game to try moves in. */
  trial(): Game {
    return copyGame(this.game);
  }

  /** The case so far, or up to its first `moves`. The queue ends with the pieces that it needs, and `spare` more. */
  toCase(spare: number, moves = this.moves.length): Case {
    const { rows, queue } = this.#whole();
    return { rows, queue: queue.slice(0, this.game.taken + spare), moves: this.moves.slice(0, moves) };
  }

  #whole(): Case {
    return { rows: textRows(this.#start), queue: this.#queue, moves: this.moves };
  }

  #reserveMoved(): void {
    const { piece, game } = this;
    if (piece && game.pieces === 0) this.reserve(piece.shape, piece.x, piece.y);
  }
}
