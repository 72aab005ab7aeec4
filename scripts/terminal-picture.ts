import stringWidth from 'string-width';

const [COLUMN, LINE] = [10, 20];
const [DEFAULT_INK, DEFAULT_PAPER] = ['#ccc', '#0c0c0c'];
const BLOCKS = { '▀': [0, 0.5], '▄': [0.5, 0.5], '█': [0, 1] };

/** What `tmux capture-pane -e` printed in true colour, as a page of HTML with every character in its cell. */
export function terminalPage(capture: string, columns: number, lines: number): string {
  const pen = { ink: DEFAULT_INK, paper: DEFAULT_PAPER, weight: 400 };
  const parts: string[] = [];
  capture.split('\n').forEach((line, y) => {
    let x = 0;
    for (const [character, codes] of line.replaceAll('\x1b', '\0').matchAll(/\0\[([\d;]*)m|./gu)) {
      if (codes !== undefined) {
        select(pen, codes.split(';').map(Number));
        continue;
      }
      const width = stringWidth(character);
      const rect = (top: number, height: number, fill: string): string =>
        `<rect x="${x * COLUMN}" y="${(y + top) * LINE}" width="${width * COLUMN}" height="${height * LINE}" fill="${fill}"/>`;
      const block = BLOCKS[character as keyof typeof BLOCKS];
      const text = `<text x="${x * COLUMN}" y="${y * LINE + 15}" fill="${pen.ink}" font-weight="${pen.weight}">&#${character.codePointAt(0)};</text>`;
      parts.push(rect(0, 1, pen.paper), block ? rect(block[0], block[1], pen.ink) : text);
      x += width;
    }
  });
  const style = `background:${DEFAULT_PAPER};font:16.6px 'DejaVu Sans Mono',monospace;shape-rendering:crispEdges`;
  return `<svg width="${columns * COLUMN}" height="${lines * LINE}" style="${style}">${parts.join('')}</svg>`;
}

function select(pen: { ink: string; paper: string; weight: number }, codes: number[]): void {
  while (codes.length > 0) {
    const code = codes.shift();
    if (code === 38 || code === 48) pen[code === 38 ? 'ink' : 'paper'] = `rgb(${codes.splice(0, 4).slice(1)})`;
    if (code === 0 || code === 39) pen.ink = DEFAULT_INK;
    if (code === 0 || code === 49) pen.paper = DEFAULT_PAPER;
    if (code === 0 || code === 1) pen.weight = code === 1 ? 700 : 400;
  }
}
