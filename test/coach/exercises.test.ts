import { beforeEach, describe, expect, test, vi } from 'vitest';
import { keyboardFor } from '../../src/coach/device.ts';
import { buildExercise } from '../../src/coach/exercises/build.ts';
import { fumenId, fumenSetUp } from '../../src/coach/exercises/fumen.ts';
import { OPENER_NAMES, openerExercise } from '../../src/coach/exercises/openers.ts';
import { positionExercise } from '../../src/coach/exercises/position.ts';
import { makeFumen, parseFumen } from '../../src/coach/fumen/pages.ts';
import { fumenOfGame } from '../../src/coach/fumen/position.ts';
import { placedPiece } from '../../src/coach/solution.ts';
import { locksOf } from '../../src/coach/timeline.ts';
import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { clearKind } from '../../src/engine/clear.ts';
import { createRandom, draw } from '../../src/engine/random.ts';
import { placementsOf } from '../../src/movegen/placements.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { Attempt } from '../../src/session/attempt.ts';
import { canStartWith, dealTry } from '../../src/session/exercises.ts';
import { player } from '../support/practice-player.ts';

beforeEach(() => {
  const random = createRandom(1, 'pieces');
  vi.spyOn(Math, 'random').mockImplementation(() => draw(random, 5040) / 5040);
});

const device = keyboardFor(BUILT_IN.modern);
const opener = (name, isMirror = false) => openerExercise({ name, isMirror });
const begin = (exercise, wish?) => new Attempt(exercise, DEFAULT_HANDLING, { position: exercise.deal(wish) });
const page = (board, comment = '') => ({ board, piece: null, comment });
const drillOf = (...pages) => buildExercise('fumen', fumenSetUp(parseFumen(makeFumen(pages))));

/** Presses the keys of each hint in the engine, to the end of the try. */
function playThrough(exercise, wish = {}) {
  const { practice, strike } = player({
    rules: exercise.rules,
    position: exercise.deal({ isPossible: true, ...wish }),
  });
  const moments = () => practice.timeline.sinceStart();
  for (let left = 40; left > 0 && exercise.standing(moments()).kind === 'going'; left--) {
    strike(exercise.nextStep(moments(), device).keys);
  }
  expect(exercise.standing(moments()).kind).toBe('solved');
  const locks = locksOf(moments());
  const earned = locks.at(-1).perfect
    ? ['perfect']
    : locks.filter(({ lines }) => lines > 0).map((lock) => clearKind(lock, lock.piece));
  return { earned, locks, moments: moments() };
}

/** Puts a piece where these cells, as `x,y`, are among its own. */
function put({ practice }, piece, cells, spin = 'none') {
  const { rules, board, shapes } = practice.game;
  const covers = (placement) =>
    cells.split(' ').every((cell) => placedPiece(shapes, placement).cells.map(String).includes(cell));
  practice.place({ ...placementsOf(rules, board, piece).find(covers), spin });
}

function follow(attempt, pieces) {
  for (let left = pieces; left > 0; left--) {
    attempt.practice.place(attempt.exercise.nextStep(attempt.practice.timeline.sinceStart(), device).placement);
  }
}

describe('openers', () => {
  const PAY_OFFS = {
    tki: ['spinDouble'],
    'dt-cannon': ['spinDouble', 'spinTriple'],
    'perfect-clear': ['perfect'],
    mko: ['spinDouble'],
    hachispin: ['spinSingle', 'spinTriple'],
    albatross: ['spinDouble', 'spinTriple'],
  };

  test.each(OPENER_NAMES.flatMap((name) => [false, true].map((isMirror) => [name, isMirror])))(
    '%s (mirror: %s) is built by keys from real bags, and pays off',
    (name, isMirror) => {
      for (let tries = 0; tries < 3; tries++) {
        const { earned, moments } = playThrough(opener(name, isMirror));
        expect(earned).toEqual(PAY_OFFS[name]);
        const { queue } = moments[0].game.config.position;
        for (let at = 0; at < queue.length; at += 7) expect(new Set(queue.slice(at, at + 7)).size).toBe(7);
      }
    },
  );

  test('a bag is judged with hold, and one that suits only the mirror builds that', () => {
    const kind = (exercise, queue) => begin(exercise, { queue }).standing.kind;
    expect(kind(opener('tki'), 'TILZSOJ')).toBe('going');
    expect(kind(opener('tki'), 'TZSJLOI')).toBe('impossible');
    expect(playThrough(opener('hachispin'), { queue: 'TOSJLIZ' }).earned).toEqual(PAY_OFFS.hachispin);
    expect(kind(opener('hachispin', true), 'TOJLZIS')).toBe('going');
  });

  test.each(['I', 'ILO', 'ILZSOJTO', '[IL]p2'])('the short queue %s is followed by the rest of its bag', (typed) => {
    const { standing, position } = begin(opener('tki'), { queue: typed });
    expect(standing.kind).toBe('going');
    expect(position.queue.join('')).toMatch(new RegExp(`^${typed.replace('p2', '{2}')}`));
    for (const at of [0, 7]) expect(new Set(position.queue.slice(at, at + 7)).size).toBe(7);
  });

  test('a queue that cannot work is known, and the usual bags are dealt in its place', () => {
    const tki = opener('tki');
    expect(['SZOJLTI', 'SZOJLT', 'I', '*p7'].map((queue) => canStartWith(tki, queue))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(dealTry(tki, { queue: 'SZOJLTI' }).queue.join('')).not.toMatch(/^SZOJLTI/);
    const position = dealTry(tki, { queue: 'SZOJLTI', isPossible: true });
    expect(new Attempt(tki, DEFAULT_HANDLING, { position }).standing.kind).toBe('going');
  });

  test.each(['hint', 'undo'])('after one %s a try is a miss, though it is never finished', (help) => {
    const attempt = begin(opener('tki'), { queue: 'ILZSOJT' });
    follow(attempt, 1);
    expect(attempt.takeResult()).toBeNull();
    if (help === 'hint') attempt.hint(device);
    else attempt.practice.undo();
    expect([attempt.takeResult(), attempt.takeResult()]).toEqual([{ ms: null }, null]);
  });

  test('the first wrong piece ends the try, which counts once even if it is then undone and finished', () => {
    const attempt = begin(opener('tki'), { queue: 'ILZSOJT' });
    put(attempt, 'I', '0,0 3,0');
    expect(attempt.standing).toMatchObject({ kind: 'missed', why: 'offShape' });
    expect(attempt.takeResult()).toEqual({ ms: null });
    expect(attempt.hint(device)).toBe(true);
    while (attempt.standing.kind === 'going') follow(attempt, 1);
    expect([attempt.standing.kind, attempt.takeResult()]).toEqual(['solved', null]);
  });

  test('a T that is slid in, or comes before its rows, earns nothing', () => {
    const attempt = begin(opener('tki'), { queue: 'ILTZSOJ' });
    follow(attempt, 2);
    put(attempt, 'T', '1,1 3,1 2,0');
    expect(attempt.standing).toMatchObject({ why: 'noSpin' });
  });

  test('a piece that shuts out another is too soon', () => {
    const attempt = begin(drillOf(page(['IIII......', 'XOO.......', 'XOO.......'])), { queue: 'IO' });
    const shut = begin(drillOf(page(['IIII......', 'XOOX......', 'XOOX......'])), { queue: 'IO' });
    put(shut, 'I', '0,2 3,2');
    put(attempt, 'I', '0,2 3,2');
    expect([shut.standing.why, attempt.standing.kind]).toEqual(['order', 'going']);
  });

  test('after the perfect-clear opener, a piece is judged by the solver', () => {
    const attempt = begin(opener('perfect-clear'), { queue: 'JOLZTSI,JTIOSZL' });
    follow(attempt, 6);
    expect(attempt.standing.task).toBe('clear');
    put(attempt, 'I', '0,4 3,4');
    expect(attempt.standing.why).toBe('noClear');
  });

  test('a saved try goes on where it was, with its time and its help', () => {
    const attempt = begin(opener('dt-cannon'), { isPossible: true });
    attempt.hint(device);
    follow(attempt, 9);
    const saved = JSON.parse(JSON.stringify({ ...attempt.save(), ms: 4000 }));
    const again = new Attempt(opener('dt-cannon'), DEFAULT_HANDLING, saved);
    expect([again.standing, again.ms, again.isHelped]).toEqual([attempt.standing, 4000, true]);
  });
});

describe('a fumen as a drill', () => {
  const TKI = ['L..ZZ.S...', 'LTTTZZSSOO', 'LLTIIIISOO'];
  const PUZZLE = ['XXX.....XX', 'XXX....XXX', 'XXX...XXXX', 'XXX....XXX'];

  test('a coloured field is split into pieces, and its T must spin', () => {
    expect(playThrough(drillOf(page(TKI))).earned).toEqual(['spinDouble']);
  });

  test('like pieces that touch are told apart, and a cleared row may cut through a piece', () => {
    expect(playThrough(drillOf(page(['JJJJ..OOOO', 'JJJJ..OOOO']))).locks).toHaveLength(4);
    expect(playThrough(drillOf(page(['XXXXOOXXXX', 'XXXIIIIXXX', 'XXXXOOXXXX']))).earned).toEqual(['perfect']);
  });

  test('the pages of a game are played again, through its clears', () => {
    const fumen = fumenOfGame(playThrough(opener('hachispin')).moments);
    const pages = parseFumen(fumenId(parseFumen(fumen)));
    expect(playThrough(buildExercise('fumen', fumenSetUp(pages))).earned).toEqual(['spinSingle', 'spinTriple']);
  });

  test('pages on one field are other solutions, and a page of another field ends the drill', () => {
    const pages = [page(['XXXXXXIIII', 'XXXXXXIIII']), page(['XXXXXXOOOO', 'XXXXXXOOOO']), page(['X.........'])];
    expect(fumenSetUp(pages).pagesUsed).toBe(2);
    for (const queue of ['II', 'OO']) expect(playThrough(drillOf(...pages), { queue }).earned).toEqual(['perfect']);
  });

  test('a grey field is a perfect clear to find, from a pattern drawn afresh', () => {
    const drill = drillOf(page(PUZZLE));
    expect(playThrough(drill, { queue: 'I,*p4' }).earned).toEqual(['perfect']);
    const queues = Array.from({ length: 5 }, () => drill.deal({ queue: '*p7' }).queue.join(''));
    expect(new Set(queues).size).toBe(5);
  });

  test('a quiz gives the queue', () => {
    expect(drillOf(page(TKI, '#Q=[T](I)LZSO')).deal().queue.join('')).toBe('TILZSO');
  });

  test.each([
    [['TTT.......'], 'colour of T'],
    [['OO........', 'OO........', '.........X'], 'any order'],
    [['XXX.......'], 'no coloured cells'],
    [[], 'no coloured cells'],
  ])('%j is refused with the reason', (board, reason) => {
    expect(() => drillOf(page(board))).toThrow(reason);
  });
});

test.each(['modern', 'nes'])('a position from a game under %s takes a good place, and no bad one', (name) => {
  const rules = BUILT_IN[name];
  const position = { board: ['XXXXXXXX..', 'XXXXXXXX..'], queue: [...'OTJLSZ'], hold: null, afterQueue: 'random' };
  const lockAt = (cells) => {
    const { practice } = player({ rules, position });
    put({ practice }, 'O', cells);
    return practice.timeline.current.cause;
  };
  const exercise = positionExercise({
    id: 'position/a',
    rules,
    position,
    played: lockAt('0,2'),
    better: lockAt('9,0'),
  });
  const standings = ['9,0', '0,2', '7,2 8,2'].map((cells) => {
    const attempt = begin(exercise);
    put(attempt, 'O', cells);
    return attempt.standing.why ?? attempt.standing.kind;
  });
  expect(standings).toEqual(['solved', 'goal', 'goal']);
});
