import { cellAt } from '../../../engine/board.ts';
import { garbageMeter } from '../../../engine/garbage.ts';
import { pictureHash } from '../../../engine/picture.ts';
import { cellsAt } from '../../../engine/piece.ts';
import type { Field } from '../../../engine/rules.ts';
import { activePiece, type Game, isOver } from '../../../engine/state.ts';
import { drawnBoard, isInDanger, opacityAt } from '../../../present/board-cues.ts';
import type { FilledCell } from '../../../present/palettes.ts';
import { Brush, fitCanvas } from '../board/brush.ts';
import type { Look } from '../board/look.ts';
import { faded } from '../board/tiles.ts';
import { shortName } from './short-name.ts';
import { type Box, type WallLayout, wallLayout } from './wall-layout.ts';

const DANGER = '#e5432b';
const WARNING = '#e8a33d';
/** In CSS pixels. A smaller cell is a plain square, whatever the skin. */
const LEAST_TILE = 9;
/** In CSS pixels. A narrower board has no room for a note, which changes often. */
const LEAST_NOTED = 70;
/** A name this much too wide for its board is drawn narrower. A wider one loses letters. */
const MOST_SQUEEZE = 1.2;

/** What is written on and around a small board. */
export interface Caption {
  readonly name: string;
  /** A team's colour. */
  readonly colour: string | null;
  /** Beside the name. */
  readonly figure: string;
  /** Takes the place of an empty figure, if the whole name fits too. */
  readonly note: string;
  /** Across the board. */
  readonly stamp: string;
  readonly isTarget: boolean;
  readonly isAttacker: boolean;
}

/** Any number of small boards on one canvas. Each is drawn only when it has changed. */
export class WallView {
  readonly #pen: CanvasRenderingContext2D;
  readonly #brush: Brush;
  readonly #field: Field;
  readonly #layout: WallLayout;
  readonly #font: string;
  readonly #boards: string[] = [];
  readonly #labels: string[] = [];
  #typeSize = 0;

  /** The size is in device pixels. */
  constructor(canvas: HTMLCanvasElement, field: Field, look: Look, count: number, width: number, height: number) {
    this.#pen = fitCanvas(canvas, width, height);
    this.#field = field;
    this.#layout = wallLayout(field, count, width, height, devicePixelRatio);
    this.#brush = new Brush(look, this.#layout.cell);
    this.#font = getComputedStyle(canvas).fontFamily;
  }

  /** Where each board's field is, in device pixels. */
  get boxes(): readonly Box[] {
    return this.#layout.boxes;
  }

  get #hasRoomForNote(): boolean {
    return this.boxes[0].width >= LEAST_NOTED * devicePixelRatio;
  }

  /** Brings one board up to date. */
  show(index: number, game: Game, caption: Caption, isVeiled: boolean): void {
    const { ready, waiting } = garbageMeter(game);
    const board = `${isVeiled} ${pictureHash(game)} ${ready} ${waiting} ${caption.stamp} ${caption.isTarget} ${caption.isAttacker}`;
    const note = this.#hasRoomForNote ? caption.note : '';
    const label = `${caption.name} ${caption.figure} ${note} ${isOver(game)}`;
    if (board !== this.#boards[index]) this.#drawBoard(this.boxes[index], game, caption, isVeiled);
    if (label !== this.#labels[index]) this.#drawLabel(this.boxes[index], game, { ...caption, note });
    this.#boards[index] = board;
    this.#labels[index] = label;
  }

  #drawBoard(box: Box, game: Game, { stamp, colour, isTarget, isAttacker }: Caption, isVeiled: boolean): void {
    const pen = this.#pen;
    const { palette } = this.#brush.look;
    const { x, y, width, height } = box;
    const { edge, cell } = this.#layout;
    const isUrgent = !isOver(game) && !isVeiled && isInDanger(game);
    const line = isTarget || isUrgent ? edge : Math.ceil(edge / 2);
    pen.clearRect(x - edge, y - edge, width + 2 * edge, height + 2 * edge);
    pen.fillStyle = isTarget ? palette.text : isUrgent ? DANGER : (colour ?? palette.frame);
    pen.fillRect(x - line, y - line, width + 2 * line, height + 2 * line);
    this.#fill(palette.ground, box);
    if (isVeiled) return;
    if (isUrgent) this.#fill(faded(DANGER, 0.2), box);
    this.#drawCells(box, game);
    const { ready, waiting } = garbageMeter(game);
    const meter = (rows: number): Box => {
      const tall = Math.min(height, rows * cell);
      return { x, y: y + height - tall, width: Math.ceil(cell / 2), height: tall };
    };
    this.#fill(WARNING, meter(ready + waiting));
    this.#fill(DANGER, meter(ready));
    if (isOver(game)) this.#fill(faded(palette.page, 0.75), box);
    if (isTarget) this.#drawSight(box);
    if (isAttacker) this.#drawArrow(box);
    if (stamp) this.#drawStamp(box, stamp, isOver(game));
  }

  /** Across a board that has ended. On one in play it keeps to a corner, clear of the falling piece. */
  #drawStamp({ x, y, width, height }: Box, stamp: string, isAcross: boolean): void {
    const pen = this.#pen;
    const { text, ground } = this.#brush.look.palette;
    if (isAcross) {
      this.#setType(Math.round(width * 0.36), 'center', text);
      pen.fillText(stamp, x + width / 2, y + height / 2, width * 0.9);
      return;
    }
    const size = Math.round(Math.max(width * 0.17, Math.min(width * 0.4, 11 * devicePixelRatio)));
    this.#setType(size, 'center', ground);
    const wide = Math.min(width, Math.ceil(pen.measureText(stamp).width + size * 0.4));
    this.#fill(text, { x, y, width: wide, height: Math.ceil(size * 1.3) });
    pen.fillStyle = ground;
    pen.fillText(stamp, x + wide / 2, y + size * 0.7, wide);
  }

  #drawCells({ x: left, y: top }: Box, game: Game): void {
    const pen = this.#pen;
    const brush = this.#brush;
    const { size } = brush;
    const { height } = this.#field;
    const hasTiles = size >= LEAST_TILE * devicePixelRatio;
    const solid = size > 4 ? size - 1 : size;
    let inked = '';
    const draw = (cell: FilledCell, x: number, y: number, isFalling: boolean): void => {
      const [across, down] = [left + x * size, top + (height - 1 - y) * size];
      const colour = brush.colourOf(cell, isFalling);
      if (colour !== inked) pen.fillStyle = colour;
      inked = colour;
      if (hasTiles) brush.tile(pen, cell, across, down, isFalling);
      else pen.fillRect(across, down, solid, solid);
    };
    const board = drawnBoard(game);
    for (let y = 0; y < height; y++) {
      for (let x = 0; board.rows[y] >> x; x++) {
        const opacity = (board.rows[y] >> x) & 1 && opacityAt(game, x, y);
        if (opacity === 0) continue;
        pen.globalAlpha = opacity;
        draw(cellAt(board, x, y), x, y, false);
      }
    }
    pen.globalAlpha = 1;
    const falling = activePiece(game);
    if (!falling) return;
    for (const [x, y] of cellsAt(falling.shape, falling.x, falling.y)) if (y < height) draw(falling.piece, x, y, true);
  }

  /** Crosshairs, on the player's target. */
  #drawSight({ x, y, width, height }: Box): void {
    const pen = this.#pen;
    const [middle, centre, radius] = [x + width / 2, y + height * 0.35, width * 0.22];
    pen.beginPath();
    pen.arc(middle, centre, radius, 0, 2 * Math.PI);
    pen.moveTo(middle - radius * 1.5, centre);
    pen.lineTo(middle + radius * 1.5, centre);
    pen.moveTo(middle, centre - radius * 1.5);
    pen.lineTo(middle, centre + radius * 1.5);
    pen.lineWidth = this.#layout.edge * 0.7;
    pen.strokeStyle = this.#brush.look.palette.text;
    pen.stroke();
  }

  /** A red corner, on those who aim at the player. */
  #drawArrow({ x, y, width }: Box): void {
    const pen = this.#pen;
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(x + width * 0.35, y);
    pen.lineTo(x, y + width * 0.35);
    pen.fillStyle = DANGER;
    pen.fill();
  }

  #drawLabel({ x, y, width, height }: Box, game: Game, { name, figure, note }: Caption): void {
    const pen = this.#pen;
    const { palette } = this.#brush.look;
    const { label, edge } = this.#layout;
    if (label === 0) return;
    const top = y + height + edge;
    const size = Math.round(label * 0.7);
    pen.clearRect(x - edge, top, width + 2 * edge, label);
    this.#setType(size, 'right', palette.label);
    // A narrow board keeps all of its width for the name.
    const beside = figure || (pen.measureText(`${name}  ${note}`).width <= width ? note : '');
    const taken = beside && width > size * 5 ? pen.measureText(` ${beside}`).width : 0;
    if (taken > 0) pen.fillText(beside, x + width, top + label / 2);
    this.#setType(size, 'left', isOver(game) ? palette.label : palette.text);
    const room = width - taken;
    const shown = shortName(name, (text) => pen.measureText(text).width <= room * MOST_SQUEEZE);
    pen.fillText(shown, x, top + label / 2, room);
  }

  #setType(size: number, textAlign: CanvasTextAlign, fillStyle: string): void {
    // Setting a font makes the browser work out the page's styles.
    if (size !== this.#typeSize) this.#pen.font = `700 ${size}px ${this.#font}`;
    this.#typeSize = size;
    Object.assign(this.#pen, { textAlign, textBaseline: 'middle', fillStyle });
  }

  #fill(colour: string, { x, y, width, height }: Box): void {
    if (height === 0) return;
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(x, y, width, height);
  }
}
