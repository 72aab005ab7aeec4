import { type Board, type Cell, cellAt, landingY } from '../../../engine/board.ts';
import { cellsAt, type Point } from '../../../engine/piece.ts';
import { type Field, showsGhost } from '../../../engine/rules.ts';
import type { Game } from '../../../engine/state.ts';
import { drawnBoard, opacityAt } from '../../../present/board-cues.ts';
import type { FilledCell } from '../../../present/palettes.ts';
import { Brush, fitCanvas, sprite } from './brush.ts';
import type { Look } from './look.ts';

/** Cells to point out on the field: a hint, or a placement under review. */
export interface Mark {
  readonly cells: readonly Point[];
  /** `#rrggbb`; by default the skin's text colour. */
  readonly colour?: string;
  /** From 0 to 1, which is the default. */
  readonly strength?: number;
}

/** Draws a field on a canvas. It is handed boards and cells, and knows no rules. */
export class FieldView {
  readonly pen: CanvasRenderingContext2D;
  readonly brush: Brush;
  readonly field: Field;
  readonly #ground: CanvasPattern;
  /** What each cell of the canvas shows, row after row from the floor. One that is faint, or has been drawn over, shows `null`. */
  readonly #shown: (Cell | null)[] = [];

  /** `size` is a cell's width in device pixels. */
  constructor(canvas: HTMLCanvasElement, field: Field, look: Look, size: number) {
    const { width, height, peek } = field;
    this.field = field;
    this.brush = new Brush(look, size);
    this.pen = fitCanvas(canvas, width * size, (height + peek) * size);
    const ground = sprite(canvas.width, canvas.height, (pen) => {
      pen.translate(0, peek * size);
      pen.fillStyle = look.palette.ground;
      pen.fillRect(0, 0, width * size, height * size);
      look.ground(pen, size, width, height, look.palette);
    });
    this.#ground = this.pen.createPattern(ground, null) as CanvasPattern;
  }

  #top(y: number): number {
    return (this.field.height + this.field.peek - 1 - y) * this.brush.size;
  }

  /** The top left corners of these cells, which the next board will paint afresh. */
  #claim(cells: readonly Point[]): Point[] {
    return cells.map(([x, y]) => {
      this.#shown[y * this.field.width + x] = null;
      return [x * this.brush.size, this.#top(y)];
    });
  }

  /** Shows a board and nothing else. Cells that are already right are left alone. */
  drawBoard(board: Board, opacityOf?: (x: number, y: number) => number): void {
    const { pen, brush } = this;
    const { width, height, peek } = this.field;
    const { size } = brush;
    const fresh: Record<FilledCell, number[]> = {};
    pen.fillStyle = this.#ground;
    for (let y = 0, at = 0; y < height + peek; y++) {
      const top = this.#top(y);
      for (let x = 0; x < width; x++, at++) {
        const opacity = board.rows[y] & (1 << x) && (opacityOf?.(x, y) ?? 1);
        const cell = opacity ? cellAt(board, x, y) : '.';
        const shown = opacity % 1 ? null : cell;
        if (shown && shown === this.#shown[at]) continue;
        this.#shown[at] = shown;
        if (y < height) pen.fillRect(x * size, top, size, size);
        else pen.clearRect(x * size, top, size, size);
        if (cell === '.') continue;
        fresh[cell] ??= [];
        fresh[cell].push(x * size, top, opacity);
      }
    }
    for (const [cell, places] of Object.entries(fresh)) {
      pen.fillStyle = brush.pattern(pen, cell);
      for (let at = 0; at < places.length; at += 3) {
        pen.globalAlpha = brush.look.stack * places[at + 2];
        pen.fillRect(places[at], places[at + 1], size, size);
      }
    }
    pen.globalAlpha = 1;
  }

  drawPiece(piece: FilledCell, cells: readonly Point[]): void {
    for (const [left, top] of this.#claim(cells)) this.brush.tile(this.pen, piece, left, top, true);
  }

  drawMark({ cells, colour = this.brush.look.palette.text, strength = 1 }: Mark): void {
    this.brush.outline(this.pen, colour, this.#claim(cells), strength);
  }
}

export function drawGame(view: FieldView, game: Game, wantsGhost: boolean): void {
  const { phase, board } = game;
  view.drawBoard(drawnBoard(game), (x, y) => opacityAt(game, x, y));
  if (phase.kind !== 'falling') return;
  const { piece, shape, x, y } = phase;
  if (wantsGhost && showsGhost(game.rules, game.level)) {
    const cells = cellsAt(shape, x, landingY(board, shape, x, y));
    view.drawMark({ cells, colour: view.brush.colourOf(piece, true), strength: view.brush.look.ghost });
  }
  view.drawPiece(piece, cellsAt(shape, x, y));
}
