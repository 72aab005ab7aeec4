import { makeBoard } from '../../engine/board.ts';
import { shapesOf } from '../../engine/piece.ts';
import type { Rules } from '../../engine/rules.ts';
import { activePiece, type Game, type Position } from '../../engine/state.ts';
import { fumenProblem } from '../../i18n/problems/fumen.ts';
import { placementsOf } from '../../movegen/placements.ts';
import { hasSevenPieces } from '../../rules/pieces.ts';
import { readBoard } from '../../rules/position.ts';
import { modern } from '../../rules/sets/modern.ts';
import type { PlacedPiece } from '../picture.ts';
import { placedPiece } from '../solution.ts';
import type { Moment } from '../timeline.ts';
import { FUMEN_WIDTH, makeFumen, makeQuiz, type Page, parseQuiz } from './pages.ts';

/**
 * A page as somewhere to play from. Its full rows are cleared. Its pieces are those of its quiz or, with none,
 * those that this page and the later ones lock.
 */
export function positionOfPage(pages: readonly Page[], index: number): Position {
  const { board, comment } = pages[index];
  const quiz = parseQuiz(comment);
  return {
    board: board.filter((row) => row.includes('.')),
    queue:
      quiz?.queue ?? pages.slice(index).flatMap(({ piece, isUnlocked }) => (piece && !isUnlocked ? piece.piece : [])),
    hold: quiz?.hold ?? null,
    afterQueue: 'random',
  };
}

/** A page's piece, where it is once the full rows have cleared. */
export function outlineOfPage({ board, piece }: Page): PlacedPiece | undefined {
  const fullBelow = (y: number): number =>
    board.toReversed().filter((row, index) => index < y && !row.includes('.')).length;
  return piece ? { ...piece, cells: piece.cells.map(([x, y]) => [x, y - fullBelow(y)]) } : undefined;
}

/** Whether these rules have the field, the pieces, the hold and the moves that a fumen takes for granted. */
export function suitsPages(rules: Rules, pages: readonly Page[]): boolean {
  const suits = (page: Page): boolean => {
    const quiz = parseQuiz(page.comment);
    const holds = quiz && (quiz.hold !== null || (page.piece && page.piece.piece !== quiz.queue[0]));
    if (page.board.length > rules.field.height || (holds && !rules.hold)) return false;
    return canReach(rules, page) || !canReach(modern, page);
  };
  return rules.field.width === FUMEN_WIDTH && hasSevenPieces(rules.shapes) && pages.every(suits);
}

function canReach(rules: Rules, page: Page): boolean {
  const outline = outlineOfPage(page);
  if (!outline) return true;
  const board = readBoard(rules, positionOfPage([page], 0).board);
  const wanted = new Set(outline.cells.map(String));
  return placementsOf(rules, board, outline.piece).some((placement) =>
    placedPiece(shapesOf(rules.shapes), placement).cells.every((cell) => wanted.has(String(cell))),
  );
}

/** One page, whose quiz holds the pieces. */
export function fumenOfBoard(game: Game): string {
  return makeFumen([lastPage(game)]);
}

/** A page for each piece played, and then the board that they leave. */
export function fumenOfGame(moments: readonly Moment[]): string {
  const pages = moments.map(({ game }, index): Page | null => {
    const cause = moments[index + 1]?.cause;
    if (!cause) return lastPage(game);
    if (cause.kind !== 'lock') return null;
    return { board: makeBoard(game.board), piece: placedPiece(game.shapes, cause), comment: '' };
  });
  return makeFumen(pages.filter((page) => page !== null));
}

function lastPage(game: Game): Page {
  if (!hasSevenPieces(game.rules.shapes)) throw fumenProblem.otherPieces();
  if (game.board.width !== FUMEN_WIDTH) throw fumenProblem.fumenWidth(game.board.width);
  const current = activePiece(game)?.piece;
  // Far fewer than fit a comment, which the format would cut without a word.
  const queue = current ? [current, ...game.queue].slice(0, 1000) : [];
  return { board: makeBoard(game.board), piece: null, comment: current ? makeQuiz({ hold: game.hold, queue }) : '' };
}
