import { cellAt, landingY } from '../../engine/board.ts';
import { garbageMeter } from '../../engine/garbage.ts';
import { cellsAt, type Point, type Shape } from '../../engine/piece.ts';
import { type Field, showsGhost } from '../../engine/rules.ts';
import type { Game } from '../../engine/state.ts';
import { drawnBoard, isInDanger, opacityAt } from '../../present/board-cues.ts';
import type { Canvas, Size } from './canvas.ts';
import { outlineTile, type Role, type Theme, type Tile } from './theme.ts';

/** Enough of the hidden rows to show a piece as it enters. */
const LEAST_PEEK = 2;

/** A cell's width in columns, which is also its height in half lines. 2 is the usual: two characters side by side. */
export type Scale = number;
const MOST_SCALE = 8;

/** How a field goes into a window. Its size includes the frame. */
export interface Fit extends Size {
  /** The field's rows that are drawn. */
  readonly rows: number;
  readonly scale: Scale;
  readonly hasRoof: boolean;
}

/**
 * The largest drawing of a field that `lines` can hold, or else the smallest that there is. It grows past the usual
 * size only as far as `isNarrowEnough` allows.
 */
export function fitField(field: Field, lines: number, theme: Theme, isNarrowEnough?: (fit: Fit) => boolean): Fit {
  const { width, height, peek } = field;
  const least = height + Math.min(peek, LEAST_PEEK);
  for (let scale = MOST_SCALE; isNarrowEnough && scale > 2; scale--) {
    const frameLines = peek === 0 ? 2 : 1;
    const rows = Math.min(height + peek, Math.floor((2 * (lines - frameLines)) / scale));
    const size = { width: scale * width + 2, height: Math.ceil((rows * scale) / 2) + frameLines };
    const fit = { ...size, rows, scale, hasRoof: peek === 0 };
    // An odd scale splits lines, which only solid colours and half blocks can do.
    const isDrawable = scale % 2 === 0 || (theme.glyphs === 'all' && theme.isSolid);
    if (rows >= least && isDrawable && isNarrowEnough(fit)) return fit;
  }
  if (least < lines || theme.glyphs !== 'all') {
    const rows = Math.max(least, Math.min(height + peek, lines - 1));
    const frameLines = Math.max(0, Math.min(peek === 0 ? 2 : 1, lines - rows));
    return { width: 2 * width + 2, height: rows + frameLines, rows, scale: 2, hasRoof: frameLines === 2 };
  }
  const fieldLines = Math.ceil(least / 2);
  const hasRoof = peek === 0 && fieldLines + 1 < lines;
  return { width: width + 2, height: fieldLines + (hasRoof ? 2 : 1), rows: least, scale: 1, hasRoof };
}

export function drawTile(canvas: Canvas, x: number, y: number, { text, ink, paper }: Tile): void {
  canvas.put(x, y, text[0], ink, paper);
  canvas.put(x + 1, y, text[1], ink, paper);
}

/** A piece as a preview shows it, from its top left corner, at an even scale. Returns the lines that it takes. */
export function drawPiece(
  canvas: Canvas,
  [x, y]: Point,
  { cells, left, top, bottom }: Shape,
  tile: Tile,
  scale: Scale,
): number {
  const lines = scale / 2;
  for (const [dx, dy] of cells) {
    for (let part = 0; part < lines * lines; part++) {
      drawTile(
        canvas,
        x + scale * (dx - left) + 2 * (part % lines),
        y + lines * (top - dy) + Math.floor(part / lines),
        tile,
      );
    }
  }
  return (top - bottom + 1) * lines;
}

/** What is in each cell, by row from the floor. Empty cells are left out. */
function tilesOf(game: Game, rows: number, { theme, wantsGhost, outline }: FieldLook): (Tile | undefined)[][] {
  const { phase } = game;
  const board = drawnBoard(game);
  const tiles = Array.from({ length: rows }, (_, y) => {
    const row: Tile[] = [];
    for (let x = 0; board.rows[y] >> x; x++) {
      const cell = cellAt(board, x, y);
      const opacity = cell === '.' ? 0 : opacityAt(game, x, y);
      if (opacity > 0) row[x] = theme.tile(cell, opacity < 1 ? 'ghost' : 'stack');
    }
    return row;
  });
  if (phase.kind !== 'falling') return tiles;
  const put = (y: number, role: Role): void => {
    for (const [column, row] of cellsAt(phase.shape, phase.x, y)) {
      if (row < rows) tiles[row][column] = theme.tile(phase.piece, role);
    }
  };
  if (wantsGhost && showsGhost(game.rules, game.level)) put(landingY(board, phase.shape, phase.x, phase.y), 'ghost');
  for (const [column, row] of outline?.cells ?? []) {
    // Once the ghost lies in the outline, it shows that the piece will land there.
    if (row < rows) tiles[row][column] ??= outlineTile(theme);
  }
  put(phase.y, 'falling');
  return tiles;
}

export interface FieldLook {
  readonly theme: Theme;
  readonly wantsGhost: boolean;
  /** Hides the pieces, as a pause does in a ranked game. */
  readonly isVeiled?: boolean;
  /** Where the piece should go. */
  readonly outline?: { readonly cells: readonly Point[] };
}

export function drawField(canvas: Canvas, x: number, y: number, fit: Fit, game: Game, look: FieldLook): void {
  const { theme, isVeiled } = look;
  const { width, height } = game.rules.field;
  const tiles = isVeiled ? [] : tilesOf(game, fit.rows, look);
  const { scale } = fit;
  const lines = Math.ceil((fit.rows * scale) / 2);
  const floor = y + Number(fit.hasRoof) + lines;
  const frame = theme.frame !== null && !isVeiled && isInDanger(game) ? theme.accent : theme.frame;
  const { ready, waiting } = garbageMeter(game);

  for (let up = 0; up < lines; up++) {
    const line = floor - 1 - up;
    // The rows in the lower and the upper half of this line.
    const [row, above] = [Math.floor((2 * up) / scale), Math.floor((2 * up + 1) / scale)];
    const isInside = row < height;
    for (let across = 0; across < width * scale; across++) {
      const column = Math.floor(across / scale);
      const [tile, upper] = [tiles[row]?.[column], tiles[above]?.[column]];
      // A large empty cell still has just one dot.
      const hasDot = across % scale === scale >> 1 && up === Math.floor(((row + 0.5) * scale) / 2);
      if (scale === 1 || (upper !== tile && above !== row)) {
        drawHalves(canvas, x + 1 + across, line, upper, tile, isInside, theme);
      } else if (tile) canvas.put(x + 1 + across, line, tile.text[across % 2], tile.ink, tile.paper);
      else if (isInside) {
        const { text, ink, paper } = theme.empty;
        canvas.put(x + 1 + across, line, scale === 2 ? text[across % 2] : hasDot ? '.' : ' ', ink, paper);
      }
    }
    if (isInside && frame !== null) for (const wall of [x, x + fit.width - 1]) canvas.write(wall, line, '│', frame);
    // The left wall doubles as the meter of garbage on its way.
    if (row < ready + waiting)
      canvas.write(x, line, row < ready ? '┃' : ':', row < ready ? theme.accent : theme.strong);
  }
  if (frame === null) return;
  const edge = '─'.repeat(fit.width - 2);
  if (fit.hasRoof) canvas.write(x, y, `╭${edge}╮`, frame);
  if (floor < y + fit.height) canvas.write(x, floor, `╰${edge}╯`, frame);
}

function drawHalves(
  canvas: Canvas,
  x: number,
  y: number,
  upperTile: Tile | undefined,
  lowerTile: Tile | undefined,
  isInside: boolean,
  theme: Theme,
): void {
  const [upper, lower] = [upperTile?.solid ?? null, lowerTile?.solid ?? null];
  const ground = isInside ? theme.ground : theme.page;
  if (upper === null && lower === null) canvas.put(x, y, isInside ? '.' : ' ', theme.empty.ink, ground);
  else if (upper === null) canvas.put(x, y, '▄', lower ?? ground, ground);
  else if (upper === lower) canvas.put(x, y, '█', upper, ground);
  else canvas.put(x, y, '▀', upper, lower ?? ground);
}
