import { columnHeights, landingY } from '../engine/board.ts';
import { clearKind } from '../engine/clear.ts';
import { cellsAt } from '../engine/piece.ts';
import { activePiece, type Falling, type Game, type GameEvent, previews } from '../engine/state.ts';
import { featWords } from '../i18n/feats.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { speechWords } from '../i18n/speech.ts';
import { isInDanger } from './board-cues.ts';
import { clearName, clearNames } from './feats.ts';
import { type Figure, liveFigures } from './figures.ts';
import { resultFigures } from './result-figures.ts';

// A game in words, for a player who cannot see it.

/** Where a piece is, where it would land, and how many empty cells it would cover there. */
function position({ board }: Game, { shape, rotation, rotations, x, y }: Falling, language: Language): string[] {
  const words = speechWords[language];
  const landing = landingY(board, shape, x, y);
  const cells = cellsAt(shape, x, landing);
  const gaps = columnHeights(board).map((height, column) => {
    const rows = cells.filter((cell) => cell[0] === column).map((cell) => cell[1]);
    return rows.length > 0 ? Math.max(0, Math.min(...rows) - height) : 0;
  });
  return [
    rotation > 0 && rotations.length > 1 ? words.turned(rotation * 90) : '',
    words.columns(x + shape.left + 1, x + shape.right + 1),
    words.lands(
      landing + shape.bottom + 1,
      gaps.reduce((sum, gap) => sum + gap),
    ),
  ];
}

function figureTexts(figures: readonly Figure[], language: Language): string[] {
  return figures.slice(0, 2).map(([name, text]) => `${gameWords[language].figures[name]} ${text}`);
}

function news(event: GameEvent, game: Game, language: Language): string[] {
  const words = gameWords[language];
  // In a match the round's verdict is news, and one board's end is not.
  if (event.kind === 'over' && game.config.goal.onAttack) return [];
  if (event.kind === 'over')
    return [featWords[language].endings[event.ending], ...figureTexts(resultFigures(game), language)];
  if (event.kind === 'level') return [`${words.figures.level} ${event.level}`];
  if (event.kind !== 'lock') return [];
  const kind = clearKind(event, event.piece);
  const warning = isInDanger(game) ? speechWords[language].danger : '';
  return [...new Set([kind ? clearName(kind, language) : '', ...clearNames(game.rules, event, language), warning])];
}

/** What to say about one frame's events, or nothing. */
export function narrate(events: readonly GameEvent[], game: Game, language: Language): string {
  const has = (...kinds: GameEvent['kind'][]): boolean => events.some(({ kind }) => kinds.includes(kind));
  const piece = activePiece(game);
  const parts = events.flatMap((event) => news(event, game, language));
  if (piece && has('spawn', 'hold')) parts.push(piece.piece);
  if (piece && has('spawn', 'hold', 'shift', 'turn')) parts.push(...position(game, piece, language));
  return parts.filter(Boolean).join(speechWords[language].pause);
}

/** The stack's heights from left to right, and then all else that a glance would give. */
export function survey(game: Game, language: Language): string {
  const words = gameWords[language];
  const piece = activePiece(game);
  const coming = previews(game);
  const parts = [
    speechWords[language].heights(columnHeights(game.board).join(', ')),
    ...(piece ? [piece.piece, ...position(game, piece, language)] : []),
    coming.length > 0 ? `${words.next} ${coming.join(', ')}` : '',
    game.hold ? `${words.hold} ${game.hold}` : '',
    ...figureTexts(liveFigures(game), language),
  ];
  return parts.filter(Boolean).join(speechWords[language].pause);
}
