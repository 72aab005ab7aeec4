import { type Box, type Canvas, centred, type Size } from './canvas.ts';
import type { Colour } from './colour.ts';
import type { Theme } from './theme.ts';

/** A key, and what it does. */
export type Hint = readonly [key: string, meaning: string];

/** What a page without a field needs, and the most that it uses. */
export const LEAST_PAGE: Size = { width: 50, height: 16 };
const LARGEST_PAGE: Size = { width: 76, height: 24 };

function breakHints(canvas: Canvas, hints: readonly Hint[], width: number): Hint[][] {
  const lines: Hint[][] = [];
  let room = 0;
  for (const hint of hints) {
    const columns = canvas.measure(hint.join(' '));
    if (columns > room) {
      lines.push([]);
      room = width;
    }
    lines[lines.length - 1].push(hint);
    room -= columns + 3;
  }
  return lines;
}

/** Writes hints along the bottom of a box, and returns the lines that they take. */
export function drawHints(canvas: Canvas, box: Box, hints: readonly Hint[], theme: Theme): number {
  const lines = breakHints(canvas, hints, box.width);
  lines.forEach((line, index) => {
    const y = box.y + box.height - lines.length + index;
    let x = box.x;
    for (const [key, meaning] of line) {
      x = canvas.write(canvas.write(x, y, key, theme.strong) + 1, y, meaning, theme.label) + 3;
    }
  });
  return lines.length;
}

/** Draws a page's title and hints, and returns the room between them. */
export function drawPage(canvas: Canvas, title: string, hints: readonly Hint[], theme: Theme): Box {
  const width = Math.min(LARGEST_PAGE.width, canvas.width - 2);
  const page = centred({ width, height: Math.min(LARGEST_PAGE.height, canvas.height) - 2 }, canvas);
  canvas.write(page.x, page.y, canvas.clip(title, width), theme.accent);
  return { ...page, y: page.y + 2, height: page.height - 3 - drawHints(canvas, page, hints, theme) };
}

/** The items that fit in `lines` with the chosen one among them, each with its index. */
export function scrolled<Item>(items: readonly Item[], chosen: number, lines: number): [number, Item][] {
  const first = Math.max(0, Math.min(items.length - lines, chosen - (lines >> 1)));
  return [...items.entries()].slice(first, first + lines);
}

/** The index `by` steps on, around the ends. */
export function stepped(index: number, by: number, length: number): number {
  return (index + by + length) % length;
}

export function nextOf<Value>(values: readonly Value[], value: Value, by: number): Value {
  return values[stepped(values.indexOf(value), by, values.length)];
}

/** A line of a panel: text on the left, and perhaps a figure on the right. */
export type PanelLine = readonly [text: string, ink: Colour, figure?: string];

const PANEL_COLUMNS = 38;

/** The columns inside a panel that wants so many. */
export function panelWidth(canvas: Canvas, wanted = 0): number {
  return Math.min(Math.max(PANEL_COLUMNS, wanted), canvas.width - 4);
}

/** Draws a framed panel in the middle of the window. Returns the box of its lines. */
export function drawPanel(
  canvas: Canvas,
  lines: readonly PanelLine[],
  hints: readonly Hint[],
  theme: Theme,
  width = panelWidth(canvas),
): Box {
  const hintLines = breakHints(canvas, hints, width).length;
  // In a short window, lines go from the middle: the first and the last matter most.
  const excess = Math.max(0, lines.length + hintLines + 3 - canvas.height);
  const shown = lines.toSpliced(3, excess);
  const inner = centred({ width, height: shown.length + 1 + hintLines }, canvas);
  const ink = theme.frame ?? theme.text;
  const edge = '─'.repeat(width + 2);
  canvas.write(inner.x - 2, inner.y - 1, `╭${edge}╮`, ink, theme.page);
  canvas.write(inner.x - 2, inner.y + inner.height, `╰${edge}╯`, ink, theme.page);
  for (let y = inner.y; y < inner.y + inner.height; y++) {
    canvas.write(inner.x - 2, y, `│${' '.repeat(width + 2)}│`, ink, theme.page);
  }
  shown.forEach(([text, textInk, figure = ''], index) => {
    canvas.write(inner.x, inner.y + index, canvas.clip(text, width), textInk);
    canvas.writeRight(inner.x + width, inner.y + index, figure, theme.strong);
  });
  drawHints(canvas, inner, hints, theme);
  return { ...inner, height: shown.length };
}
