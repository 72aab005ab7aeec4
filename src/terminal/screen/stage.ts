import { shapesOf } from '../../engine/piece.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Game, previews } from '../../engine/state.ts';
import type { GameWords } from '../../i18n/game.ts';
import type { Figure } from '../../present/figures.ts';
import { previewBox } from '../../present/preview-box.ts';
import type { Lap } from '../../present/tallies.ts';
import { type Box, type Canvas, centred, type Size } from './canvas.ts';
import { drawField, drawPiece, type FieldLook, type Fit, fitField, type Scale } from './field.ts';
import type { Theme } from './theme.ts';
import type { Hint } from './widgets.ts';

/** The columns on each side of a field, and the lines that their contents need. */
export const SIDE = { usual: 14, slim: 9 } as const;
const LEAST_LINES = 18;
const USUAL_LINES = 22;
/** From this scale of the field, its previews are twice the size too. */
const LARGE_SCALE = 4;

export interface Stage extends FieldLook {
  readonly game: Game;
  readonly words: GameWords;
  readonly title: readonly string[];
  readonly figures: readonly Figure[];
  /** The names of the latest clear. */
  readonly feats: readonly string[];
  /** The rule set's own counts, which show as far as there is room. */
  readonly tallies?: readonly Lap[][];
  /** Lines at the foot of the right column, from the floor up. Empty ones take no room. */
  readonly notes?: readonly (readonly [text: string, isAccented: boolean])[];
  readonly hints?: readonly Hint[];
  /** Written across the middle of the field: a countdown, or an outcome. */
  readonly banner?: string;
}

export function stageSize(rules: Rules, lines: number, theme: Theme, side: number = SIDE.usual): Size {
  const { width, height } = fitField(rules.field, lines, theme);
  const widest = previewBox(shapesOf(rules.shapes)).width;
  return {
    width: width + 2 * Math.max(side, 2 * widest + (widest > 4 ? 3 : 0)),
    height: Math.max(LEAST_LINES, height),
  };
}

function previewScale({ scale }: Fit): Scale {
  return scale >= LARGE_SCALE ? 4 : 2;
}

function sideFor(fit: Fit, { shapes }: Game): number {
  return Math.max(SIDE.usual, previewBox(shapes).width * previewScale(fit) + 2);
}

/** Draws a game with its hold, previews and figures, in the middle of `area`. Returns where the field is. */
export function drawStage(canvas: Canvas, area: Box, stage: Stage): Box {
  const { game, theme, banner } = stage;
  const fit = fitField(
    game.rules.field,
    area.height,
    theme,
    (large) => large.width + 2 * sideFor(large, game) <= area.width,
  );
  const scale = previewScale(fit);
  const field = centred(fit, area);
  const { y, height } = centred({ width: 0, height: Math.max(fit.height, Math.min(USUAL_LINES, area.height)) }, area);
  const gap = field.x - area.x > SIDE.slim ? 2 : 0;
  const right = field.x + field.width + gap;
  drawField(canvas, field.x, field.y, fit, game, stage);
  drawLeft(canvas, { x: area.x, y, width: field.x - gap - area.x, height }, stage, scale);
  drawRight(canvas, { x: right, y, width: area.x + area.width - right, height }, stage, scale);
  if (banner) canvas.writeCentred(field, field.y + (field.height >> 1) - 1, `  ${banner}  `, theme.strong, theme.page);
  return field;
}

function drawLeft(canvas: Canvas, { x, y, width, height }: Box, stage: Stage, scale: Scale): void {
  const { game, theme, words, title, figures, feats, isVeiled } = stage;
  const write = (line: number, text: string, ink: number): void =>
    canvas.writeRight(x + width, line, canvas.clip(text, width), ink);
  let line = y;
  for (const text of title) write(line++, text, line === y + 1 ? theme.strong : theme.label);
  if (game.rules.hold) {
    write(++line, words.hold, theme.label);
    if (game.hold && !isVeiled) {
      const [shape] = game.shapes[game.hold];
      const tile = theme.tile(game.hold, game.holdUsed ? 'ghost' : 'falling');
      drawPiece(canvas, [x + width - scale * (shape.right - shape.left + 1), line + 1], shape, tile, scale);
    }
    line += 1 + (previewBox(game.shapes).height * scale) / 2;
  }
  const shown = figures.slice(0, (y + height - line) >> 1);
  const top = y + height - 2 * shown.length;
  const featLines = feats.flatMap((name) => canvas.wrap(name, width));
  for (const text of featLines.slice(0, Math.max(0, top - line))) write(line++, text, theme.accent);
  shown.forEach(([name, text], index) => {
    write(top + 2 * index, words.figures[name], theme.label);
    write(top + 2 * index + 1, text, index === 0 ? theme.strong : theme.text);
  });
}

function drawRight(canvas: Canvas, { x, y, width, height }: Box, stage: Stage, scale: Scale): void {
  const { game, theme, words, hints = [], tallies = [], isVeiled } = stage;
  const notes = (stage.notes ?? []).filter(([text]) => text !== '');
  for (const [up, [text, isAccented]] of notes.entries()) {
    canvas.write(x, y + height - 1 - up, canvas.clip(text, width), isAccented ? theme.accent : theme.strong);
  }
  const coming = previews(game);
  if (coming.length > 0) canvas.write(x, y + 1, words.next, theme.label);
  let line = y + 2;
  for (const piece of coming) {
    const [shape] = game.shapes[piece];
    const lines = (shape.masks.length * scale) / 2;
    if (line + lines > y + height - notes.length) break;
    if (!isVeiled) drawPiece(canvas, [x, line], shape, theme.tile(piece, 'falling'), scale);
    line += 1 + Math.max(scale, lines);
  }

  // A long queue takes the whole column, so the rest goes beside it.
  const indent =
    coming.length > 2 && 2 + coming.length * (scale + 1) + hints.length > height
      ? previewBox(game.shapes).width * scale + 1
      : 0;
  const top = indent > 0 ? y + 1 : line;
  drawTallies(
    canvas,
    { x: x + indent, y: top, width: width - indent, height: y + height - hints.length - 1 - top },
    tallies,
    theme,
  );
  const keyWidth = Math.max(0, ...hints.map(([key]) => canvas.measure(key)));
  if (width - indent - keyWidth < 5) return;
  hints.forEach(([key, meaning], index) => {
    const at = y + height - hints.length + index;
    canvas.writeRight(x + indent + keyWidth, at, key, theme.text);
    canvas.write(x + indent + keyWidth + 1, at, canvas.clip(meaning, width - indent - keyWidth - 1), theme.label);
  });
}

/** Groups of names and counts: one under another or else side by side. Those with no room are left out. */
function drawTallies(canvas: Canvas, { x, y, width, height }: Box, groups: readonly Lap[][], theme: Theme): void {
  let left = x;
  if (height <= 0) return;
  const stacked = groups.flatMap((group, index): Lap[] => (index > 0 ? [['', ''], ...group] : group));
  const columns = stacked.length <= height ? [stacked] : groups.flatMap((group) => cutInto(group, height));
  for (const column of columns) {
    const [nameWidth, countWidth] = [0, 1].map((part) =>
      Math.max(4 * part, ...column.map((row) => canvas.measure(row[part]))),
    );
    const right = left + nameWidth + 1 + countWidth;
    if (right > x + width) return;
    column.forEach(([name, count], line) => {
      canvas.write(left, y + line, name, theme.label);
      canvas.writeRight(right, y + line, count, theme.text);
    });
    left = right + 2;
  }
}

function cutInto(rows: readonly Lap[], length: number): Lap[][] {
  return Array.from({ length: Math.ceil(rows.length / length) }, (_, part) =>
    rows.slice(part * length, (part + 1) * length),
  );
}
