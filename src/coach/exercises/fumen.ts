import { makeBoard, stackHeight } from '../../engine/board.ts';
import { isOneOfSeven, PIECES, type Piece } from '../../engine/piece.ts';
import { InputError } from '../../i18n/problem.ts';
import { fumenProblem } from '../../i18n/problems/fumen.ts';
import { FUMEN_WIDTH, makeFumen, type Page, parseQuiz } from '../fumen/pages.ts';
import { outlineOfPage } from '../fumen/position.ts';
import type { SetUp } from './build.ts';
import { finish, startOf } from './progress.ts';
import { type Draft, type Route, siteOf, withPieces } from './route.ts';
import { splitIntoPieces } from './split.ts';

const MOST_PIECES = 60;
const MOST_ROUTES = 64;
const MOST_DRAFTS = 8;
/** A grey field is a perfect-clear puzzle if it has no more rows than this, and lacks no more pieces. */
const PUZZLE_SIZE = 6;

export interface FumenSetUp extends SetUp {
  /** The drill ends at a page that neither follows from the one before nor starts again on the same field. */
  readonly pagesUsed: number;
}

/** One spelling for a fumen however it was pasted, with only the first page's comment. */
export function fumenId(pages: readonly Page[]): string {
  const kept = pages.map(({ board, piece, comment, isUnlocked }, index) => ({
    board,
    piece: isUnlocked ? null : piece,
    comment: index === 0 ? comment : '',
  }));
  return `fumen/${makeFumen(kept).replaceAll('?', '')}`;
}

/** What a fumen asks to be built: its coloured cells and the pieces that it locks or, with neither, a perfect clear. */
export function fumenSetUp(pages: readonly Page[]): FumenSetUp {
  const quiz = parseQuiz(pages[0].comment);
  const queue = quiz ? [quiz.hold ?? '', ...quiz.queue].join('') : undefined;
  const hasPieces = pages.some(({ piece, isUnlocked }) => piece && !isUnlocked);
  const given = pages[0].board.filter((row) => row.includes('.'));
  if (!hasPieces && !pages.some(({ board }) => board.some(isColoured))) return { ...puzzleOn(given), queue };
  try {
    if (!(hasPieces && quiz)) return { ...setUpOn(greyOf(pages[0].board), pages), queue };
  } catch (error) {
    if (!(hasPieces && error instanceof InputError)) throw error;
  }
  // The first page's colours are only what an earlier game left.
  return {
    ...setUpOn(given, [{ ...pages[0], board: given, piece: outlineOfPage(pages[0]) ?? null }, ...pages.slice(1)]),
    queue,
  };
}

function isColoured(row: string): boolean {
  return [...row].some(isOneOfSeven);
}

/** Without the rows that are full of grey, which clear at once. */
function uncleared(rows: readonly string[]): string[] {
  return rows.filter((row) => /[^X]/.test(row));
}

function greyOf(rows: readonly string[]): string[] {
  return makeBoard(siteOf(uncleared(rows).map((row) => row.replace(/[^X]/g, '.'))).board);
}

function puzzleOn(board: readonly string[]): FumenSetUp {
  const gaps = board.join('').replaceAll('X', '').length;
  const addedRows = gaps % 4 === 0 ? 0 : 1;
  const clearsBy = (gaps + addedRows * FUMEN_WIDTH) / 4;
  const isPuzzle =
    Number.isInteger(clearsBy) && clearsBy > 0 && Math.max(clearsBy, board.length + addedRows) <= PUZZLE_SIZE;
  if (!isPuzzle) throw fumenProblem.nothingToBuild(PUZZLE_SIZE);
  return { board, routes: [{ targets: [], clearsBy }], bags: [PIECES], pagesUsed: 1 };
}

function setUpOn(board: readonly string[], pages: readonly Page[]): FumenSetUp {
  const blank: Draft[] = [{ site: siteOf(board), targets: [] }];
  const finished: Draft[] = [];
  let drafts = blank;
  let stage = 0;
  let pagesUsed = 0;
  for (const page of pages) {
    const isOver = stackHeight(drafts[0].site.board) === 0 && drafts[0].targets.length > 0 && page.board.length > 0;
    let next = isOver ? null : afterPage(drafts, page, stage);
    if (!next && finished.length < MOST_ROUTES) {
      // Lists of solutions give each its own page.
      next = afterPage(blank, page, 0);
      if (next) finished.push(...drafts);
      if (next) [drafts, stage] = [blank, 0];
    }
    if (!next) break;
    if (next[0].targets.length > MOST_PIECES) throw fumenProblem.longDrill(MOST_PIECES);
    // Pieces that come one to a page are outlined together, up to a clear or a bagful.
    const count = next[0].targets.filter((target) => target.stage === stage).length;
    const hasCleared = next[0].site.cleared.length > drafts[0].site.cleared.length;
    if (hasCleared || count >= PIECES.length || next[0].targets.length > drafts[0].targets.length + 1) stage++;
    drafts = next;
    pagesUsed++;
  }
  const orders = [...finished, ...drafts].flatMap(({ targets }) => {
    const anyPieces = targets.map(() => null);
    const order = finish(startOf({ targets }, blank[0].site), anyPieces);
    return order?.length ? { route: { targets } satisfies Route, pieces: order.map(({ piece }) => piece) } : [];
  });
  if (orders.length === 0) throw fumenProblem.cannotBuild();
  const bags = bagsFor(orders.map(({ pieces }) => pieces));
  return { board, routes: orders.map(({ route }) => route), bags, pagesUsed };
}

/** The drafts with what this page adds to their board, or `null` if it shows another board. */
function afterPage(drafts: readonly Draft[], page: Page, stage: number): Draft[] | null {
  const standing = makeBoard(drafts[0].site.board).reverse();
  const shown = uncleared(page.board).reverse();
  const isKept = (was: string, now: string): boolean => (was === '.' ? now !== 'X' : now === was || now === 'X');
  const follows = (row: string, y: number): boolean =>
    [...row].every((cell, x) => isKept(standing[y]?.[x] ?? '.', cell));
  if (standing.length > shown.length || !shown.every(follows)) return null;
  const added = shown.map((row, y) => row.replace(/./g, (cell, x) => ((standing[y]?.[x] ?? '.') === '.' ? cell : 'X')));
  const splits = splitIntoPieces(added.reverse());
  const built = drafts
    .flatMap((draft) => splits.map((pieces) => withPieces(draft, pieces, stage)))
    .slice(0, MOST_DRAFTS);
  const piece = page.isUnlocked ? undefined : outlineOfPage(page);
  return piece ? built.map((draft) => withPieces(draft, [piece], stage)) : built;
}

/** Cuts an order that works wherever a piece comes again. A whole bag is dealt where one would serve. */
function bagsFor(orders: readonly (readonly Piece[])[]): Piece[][] {
  const bags: Piece[][] = [[]];
  for (const piece of orders[0]) {
    if (bags[bags.length - 1].includes(piece)) bags.push([]);
    bags[bags.length - 1].push(piece);
  }
  const [first] = bags;
  const isBag = first.length >= PIECES.length - 1 || orders.flat().some((piece) => !first.includes(piece));
  return bags.length === 1 && isBag ? [[...new Set([...first, ...PIECES])]] : bags;
}
