import type { Turn } from './action.ts';
import { type Board, fits, isBlocked } from './board.ts';
import { isOneOfSeven, type Location, type Piece, type Point, parseOffsets, type Shape } from './piece.ts';
import type { Kicks } from './rules.ts';

/** The rotation that a turn leads to, among `count` rotations. */
export function rotationAfter(rotation: number, turn: Turn, count: number): number {
  return (rotation + (turn === 'cw' ? 1 : turn === 'flip' ? 2 : count - 1)) % count;
}

/** Offsets by `[from][to]`, each list starting with the turn in place. */
type KickTable = readonly (readonly (readonly Point[])[])[];

function kickTable(turns: Record<string, string>): KickTable {
  const rotations = [0, 1, 2, 3];
  return rotations.map((from) => rotations.map((to) => parseOffsets(`0,0 ${turns[`${from}>${to}`] ?? ''}`)));
}

const SRS = kickTable({
  '0>1': '-1,0 -1,1 0,-2 -1,-2',
  '1>0': '1,0 1,-1 0,2 1,2',
  '1>2': '1,0 1,-1 0,2 1,2',
  '2>1': '-1,0 -1,1 0,-2 -1,-2',
  '2>3': '1,0 1,1 0,-2 1,-2',
  '3>2': '-1,0 -1,-1 0,2 -1,2',
  '3>0': '-1,0 -1,-1 0,2 -1,2',
  '0>3': '1,0 1,1 0,-2 1,-2',
  '0>2': '0,1 1,1 -1,1 1,0 -1,0',
  '2>0': '0,-1 -1,-1 1,-1 -1,0 1,0',
  '1>3': '1,0 1,2 1,1 0,2 0,1',
  '3>1': '-1,0 -1,2 -1,1 0,2 0,1',
});

const I_HALF_TURNS = { '0>2': '0,1', '2>0': '0,-1', '1>3': '1,0', '3>1': '-1,0' };

const SRS_I = kickTable({
  '0>1': '-2,0 1,0 -2,-1 1,2',
  '1>0': '2,0 -1,0 2,1 -1,-2',
  '1>2': '-1,0 2,0 -1,2 2,-1',
  '2>1': '1,0 -2,0 1,-2 -2,1',
  '2>3': '2,0 -1,0 2,1 -1,-2',
  '3>2': '-2,0 1,0 -2,-1 1,2',
  '3>0': '1,0 -2,0 1,-2 -2,1',
  '0>3': '-1,0 2,0 -1,2 2,-1',
  ...I_HALF_TURNS,
});

const SRS_PLUS_I = kickTable({
  '0>1': '1,0 -2,0 -2,-1 1,2',
  '1>0': '-1,0 2,0 -1,-2 2,1',
  '1>2': '-1,0 2,0 -1,2 2,-1',
  '2>1': '-2,0 1,0 -2,1 1,-2',
  '2>3': '2,0 -1,0 2,1 -1,-2',
  '3>2': '1,0 -2,0 1,2 -2,-1',
  '3>0': '1,0 -2,0 1,-2 -2,1',
  '0>3': '-1,0 2,0 2,-1 -1,2',
  ...I_HALF_TURNS,
});

const IN_PLACE = parseOffsets('0,0');
const SIDESTEPS = parseOffsets('0,0 1,0 -1,0');

/** The offsets to try for a turn, in order. The first is always the turn in place. */
export function kickOffsets(kicks: Kicks, piece: Piece, from: number, to: number): readonly Point[] {
  switch (kicks.kind) {
    case 'none':
      return IN_PLACE;
    case 'srs':
      return (piece === 'I' ? SRS_I : SRS)[from][to];
    case 'srs-plus':
      return (piece === 'I' ? SRS_PLUS_I : SRS)[from][to];
    case 'ars':
      return piece === 'I' ? IN_PLACE : SIDESTEPS;
    case 'list':
      return [...IN_PLACE, ...kicks.offsets];
  }
}

/** Which of `kickOffsets` a turn into rotation `to` uses, or -1 if the turn is refused. */
export function findKick(board: Board, kicks: Kicks, from: Location, rotations: readonly Shape[], to: number): number {
  const { piece, rotation, x, y } = from;
  const mayNotKick =
    hasCentreRule(kicks, piece, rotation, rotations[rotation]) &&
    isCentreBlocked(board, from, rotations[rotation], rotations[to]);
  const offsets = mayNotKick ? IN_PLACE : kickOffsets(kicks, piece, rotation, to);
  for (let index = 0; index < offsets.length; index++) {
    if (fits(board, rotations[to], x + offsets[index][0], y + offsets[index][1])) return index;
  }
  return -1;
}

/** Whether this kick makes any T-spin a full one: the last of a quarter turn under SRS. */
export function isDeepKick(kicks: Kicks, turn: Turn, index: number): boolean {
  return index === 4 && turn !== 'flip' && (kicks.kind === 'srs' || kicks.kind === 'srs-plus');
}

/** Whether ARS's centre-column rule governs turns of this piece from this rotation. A new letter needs a centre column. */
export function hasCentreRule(kicks: Kicks, piece: Piece, from: number, { left, right }: Shape): boolean {
  if (kicks.kind !== 'ars' || from % 2 !== 0) return false;
  return 'TJL'.includes(piece) || (right - left === 2 && !isOneOfSeven(piece));
}

/** The centre-column rule: no kick if the new rotation's first blocked cell, in reading order, is in the middle. */
function isCentreBlocked(board: Board, { x, y }: Location, from: Shape, to: Shape): boolean {
  for (let dy = to.top; dy >= to.bottom; dy--) {
    for (let dx = to.left; dx <= to.right; dx++) {
      const isOwnCell = to.masks[dy - to.bottom] & (1 << (dx - to.left));
      if (isOwnCell && isBlocked(board, x + dx, y + dy)) return dx === from.left + 1;
    }
  }
  return false;
}
