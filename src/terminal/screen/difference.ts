import { type Canvas, TAIL } from './canvas.ts';
import { BOLD, type Colour, DEFAULT, selectColour } from './colour.ts';

const CSI = '\x1b[';

/**
 * The bytes that turn the frame on screen into the next one, or that draw it whole if none is. They start
 * and end in the default colours. A true colour costs more to name than a cursor move, so cells go out by colour.
 */
export function difference(shown: Canvas | null, next: Canvas): string {
  const { width, characters, inks, papers } = next;
  const byColours = new Map<number, number[]>();
  for (let at = 0; at < characters.length; at++) {
    const isSame = shown?.characters[at] === characters[at] && shown.inks[at] === inks[at];
    if ((isSame && shown.papers[at] === papers[at]) || characters[at] === TAIL) continue;
    // A whole frame goes in reading order, as one group.
    const colours = shown ? papers[at] * 2 * BOLD + (characters[at] === ' ' ? 0 : inks[at]) : 0;
    const group = byColours.get(colours);
    if (group) group.push(at);
    else byColours.set(colours, [at]);
  }

  let bytes = '';
  let cursor = -1;
  let ink = DEFAULT;
  let paper = DEFAULT;
  for (const at of mergeBlanks(byColours)) {
    const wantedInk = characters[at] === ' ' ? ink : inks[at];
    bytes += moveCursor(cursor, at, width) + changeColours(ink, paper, wantedInk, papers[at]) + characters[at];
    [ink, paper] = [wantedInk, papers[at]];
    const after = at + (characters[at + 1] === TAIL ? 2 : 1);
    // Terminals disagree on where the cursor is after the last column, and after an emoji or a joined character.
    cursor = after % width === 0 || characters[at].length > 1 ? -1 : after;
  }
  return ink === DEFAULT && paper === DEFAULT ? bytes : `${bytes}${CSI}m`;
}

/** A blank takes any ink, so blanks join a group with the same paper, where they may save moves. */
function mergeBlanks(byColours: ReadonlyMap<number, number[]>): number[] {
  const groups: number[][] = [];
  let blanksOn = -1;
  for (const [colours, cells] of [...byColours].sort(([a], [b]) => a - b)) {
    const paper = Math.floor(colours / (2 * BOLD));
    groups.push(paper === blanksOn ? cells.concat(groups.pop() ?? []).sort((a, b) => a - b) : cells);
    blanksOn = colours % (2 * BOLD) === 0 ? paper : -1;
  }
  return groups.flat();
}

function moveCursor(from: number, to: number, width: number): string {
  if (from === to) return '';
  const row = Math.floor(to / width);
  const rowsDown = from < 0 ? -1 : row - Math.floor(from / width);
  const columnsBack = (from % width) - (to % width);
  if (rowsDown === 0 && columnsBack < 0) return `${CSI}${-columnsBack}C`;
  if (rowsDown === 1 && columnsBack >= 0 && columnsBack <= 4) return `${CSI}B${'\b'.repeat(columnsBack)}`;
  return `${CSI}${row + 1};${(to % width) + 1}H`;
}

function changeColours(ink: Colour, paper: Colour, newInk: Colour, newPaper: Colour): string {
  if (ink === newInk && paper === newPaper) return '';
  const parts: string[] = [];
  if ((ink ^ newInk) & BOLD) parts.push(newInk & BOLD ? '1' : '22');
  if ((ink ^ newInk) & ~BOLD) parts.push(selectColour(newInk & ~BOLD, 30));
  if (paper !== newPaper) parts.push(selectColour(newPaper, 40));
  return `${CSI}${parts.join(';')}m`;
}
