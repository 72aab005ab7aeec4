import type { LessonId } from '../../i18n/lessons.ts';
import type { LessonGoal } from './goal.ts';

export const CHAPTERS = ['basics', 'tucks', 'spins', 'perfect'] as const;

/** A scenario under `modern`, whose moves are one way to reach its goal. */
export interface Lesson {
  /** Links and saved progress name a lesson by this, so it never changes. */
  readonly id: LessonId;
  readonly chapter: (typeof CHAPTERS)[number];
  readonly goal: LessonGoal;
  readonly board: readonly string[];
  readonly queue: string;
  readonly moves: string;
}

export const LESSONS: readonly Lesson[] = [
  {
    id: 'first-line',
    chapter: 'basics',
    goal: { kind: 'lines', lines: 1 },
    board: ['XX........', 'XXXXXX....'],
    queue: 'I',
    moves: 'right*3 drop',
  },
  {
    id: 'turn',
    chapter: 'basics',
    goal: { kind: 'lines', lines: 2 },
    board: ['X........X', 'X...XXXXXX', 'XX.XXXXXXX'],
    queue: 'T',
    moves: 'cw*2 left*2 drop',
  },
  {
    id: 'look-ahead',
    chapter: 'basics',
    goal: { kind: 'lines', lines: 2 },
    board: ['.......XXX', 'XX....XXXX', 'XX....XXXX'],
    queue: 'JJ',
    moves: 'left drop cw*2 drop',
  },
  {
    id: 'quad',
    chapter: 'basics',
    goal: { kind: 'clear', clear: 'quad' },
    board: ['XX........', 'XXX..XXXX.', 'XXX..XXXX.', 'XXXXXXXXX.', 'XXXXXXXXX.'],
    queue: 'OI',
    moves: 'left drop cw right*4 drop',
  },
  {
    id: 'hold',
    chapter: 'basics',
    goal: { kind: 'clear', clear: 'quad' },
    board: ['.........X', '.XXXX...XX', '.XXXXX.XXX', '.XXXXXXXXX', '.XXXXXXXXX'],
    queue: 'ITS',
    moves: 'hold cw*2 right*2 drop hold cw left*5 drop',
  },
  {
    id: 'combo',
    chapter: 'basics',
    goal: { kind: 'combo', clears: 4 },
    board: ['XX......XX', 'XXX....XXX', 'XXX....XXX', 'XXX....XXX', 'XXXXXX.XXX'],
    queue: 'JLIT',
    moves: 'cw*2 right drop cw*2 drop drop ccw right*2 drop',
  },
  {
    id: 'tuck',
    chapter: 'tucks',
    goal: { kind: 'lines', lines: 2 },
    board: ['XXX.......', 'XXXX...XXX', 'XX.....XXX'],
    queue: 'LO',
    moves: 'right down*20 left*2 drop right drop',
  },
  {
    id: 'side-tuck',
    chapter: 'tucks',
    goal: { kind: 'lines', lines: 3 },
    board: ['XXXX..XXXX', 'XXXX...XXX', 'XXXX..XXXX'],
    queue: 'TI',
    moves: 'cw down*20 right drop ccw drop',
  },
  {
    id: 's-spin',
    chapter: 'tucks',
    goal: { kind: 'lines', lines: 2 },
    board: ['XX......XX', 'XXXX..XXXX', 'XXX..XXXXX'],
    queue: 'S',
    moves: 'cw left down*20 cw drop',
  },
  {
    id: 'j-spin',
    chapter: 'tucks',
    goal: { kind: 'lines', lines: 2 },
    board: ['X.......XX', 'XXX.XXXXXX', 'XXX...XXXX'],
    queue: 'J',
    moves: 'cw left down*20 ccw drop',
  },
  {
    id: 'i-spin',
    chapter: 'tucks',
    goal: { kind: 'lines', lines: 1 },
    board: ['.XXXXX.XXX', 'XXX....XXX'],
    queue: 'I',
    moves: 'ccw right*2 down*20 ccw drop',
  },
  {
    id: 't-spin-single',
    chapter: 'spins',
    goal: { kind: 'clear', clear: 'spinSingle' },
    board: ['XXXX......', 'XXX...XXX.', 'XXXX.XXXXX'],
    queue: 'T',
    moves: 'cw down*20 cw drop',
  },
  {
    id: 't-spin-double',
    chapter: 'spins',
    goal: { kind: 'clear', clear: 'spinDouble' },
    board: ['......XXXX', 'XXXX...XXX', 'XXXXX.XXXX'],
    queue: 'T',
    moves: 'ccw right down*20 ccw drop',
  },
  {
    id: 'mini',
    chapter: 'spins',
    goal: { kind: 'clear', clear: 'miniSingle' },
    board: ['......XXXX', '.XXXXXXXXX'],
    queue: 'T',
    moves: 'left*3 down*20 cw drop',
  },
  {
    id: 'roof',
    chapter: 'spins',
    goal: { kind: 'clear', clear: 'spinDouble' },
    board: ['.......XXX', 'XXX...XXXX', 'XXXX.XXXXX'],
    queue: 'LT',
    moves: 'left*2 drop cw down*20 cw drop',
  },
  {
    id: 'back-to-back',
    chapter: 'spins',
    goal: { kind: 'back-to-back' },
    board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX', 'XXXX.XXXXX', 'XXXX.XXXXX', 'XXXX.XXXXX', 'XXXX.XXXXX'],
    queue: 'TI',
    moves: 'cw down*20 cw drop ccw drop',
  },
  {
    id: 't-spin-triple',
    chapter: 'spins',
    goal: { kind: 'clear', clear: 'spinTriple' },
    board: ['XXX.......', 'XX........', 'XX.XXXXXXX', 'XX..XXXXXX', 'XX.XXXXXXX'],
    queue: 'T',
    moves: 'down*20 left cw drop',
  },
  {
    id: 'triple-roof',
    chapter: 'spins',
    goal: { kind: 'clear', clear: 'spinTriple' },
    board: ['X.XXXXXXXX', 'X..XXXXXXX', 'X.XXXXXXXX'],
    queue: 'ZT',
    moves: 'cw left*4 drop down*20 left*2 cw drop',
  },
  {
    id: 'two-line-clear',
    chapter: 'perfect',
    goal: { kind: 'perfect' },
    board: ['XX......XX', 'XX......XX'],
    queue: 'JLI',
    moves: 'left drop right*2 drop drop',
  },
  {
    id: 'awkward-cell',
    chapter: 'perfect',
    goal: { kind: 'perfect' },
    board: ['XXX....XXX', 'XXX.....XX', 'XXXX...XXX'],
    queue: 'TSL',
    moves: 'cw down*20 right*2 drop ccw drop ccw right drop',
  },
  {
    id: 'four-line-clear',
    chapter: 'perfect',
    goal: { kind: 'perfect' },
    board: ['XXX......X', 'XXXX.....X', 'XXXXXX...X', 'XXXXXX..XX'],
    queue: 'OZLTJ',
    moves: 'hold drop cw right*2 drop ccw right*4 drop cw*2 right*2 drop',
  },
  {
    id: 'from-nothing',
    chapter: 'perfect',
    goal: { kind: 'perfect' },
    board: [],
    queue: 'LOJITSZTIOL',
    moves:
      'left*3 drop left drop right*2 drop cw right*4 drop right*3 down*20 ccw drop left*3 drop hold cw*2 right*2 drop right*2 drop left drop cw*2 left*3 drop',
  },
];
