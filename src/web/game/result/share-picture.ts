import { gameWords } from '../../../i18n/game.ts';
import { raceWords } from '../../../i18n/race.ts';
import { resultWords } from '../../../i18n/result.ts';
import { markLabel, markOf } from '../../../present/race.ts';
import { achievedFigures, gameTitle, type Played, progressOf, whyUnranked } from '../../../present/result.ts';
import { SEAL } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import { FieldView } from '../board/field.ts';
import type { Look } from '../board/look.ts';

/** In pixels. A square shows whole in most chats. */
const SIDE = 1080;
const MARGIN = 80;
const BOARD = { width: 400, height: 760, top: 240 };
const FIGURES_SHOWN = 4;

/** A picture of a result, in the page's colours: the last board, what the game came to, and a dare. */
export async function resultPicture(played: Played, name: string, look: Look): Promise<Blob> {
  const style = getComputedStyle(document.documentElement);
  const token = (property: string): string => style.getPropertyValue(`--${property}`);
  await document.fonts.load(`700 1em ${token('display')}`);
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;

  /** One line, made smaller until it fits. */
  function write(text: string, x: number, y: number, size: number, colour: string): void {
    const room = SIDE - MARGIN - x;
    pen.font = `700 ${size}px ${token('display')}`;
    pen.font = `700 ${size * Math.min(1, room / pen.measureText(text).width)}px ${token('display')}`;
    pen.fillStyle = token(colour);
    pen.fillText(text, x, y);
  }

  pen.fillStyle = token('ground');
  pen.fillRect(0, 0, SIDE, SIDE);
  drawSeal(pen, token('accent'));
  write('Fangkuai 方块', MARGIN + 120, MARGIN + 46, 52, 'text');
  write(gameTitle(played.setup, language.peek()), MARGIN + 120, MARGIN + 94, 36, 'quiet');
  drawBoard(pen, played, look);

  const x = MARGIN + BOARD.width + 60;
  const reason = whyUnranked(played);
  const figures = achievedFigures(played.game).filter(([figure]) => figure !== 'keysPerPiece');
  write(name, x, 280, 52, 'text');
  write(markLabel(played, language.peek()), x, 350, 34, 'quiet');
  write(markOf(played, language.peek()), x, 460, 130, 'accent-text');
  if (reason && reason !== 'unfinished') write(say(resultWords).unranked[reason], x, 515, 30, 'quiet');
  for (const [at, [figure, text]] of figures
    .slice(progressOf(played) ? 0 : 1)
    .slice(0, FIGURES_SHOWN)
    .entries()) {
    const y = 600 + at * 80;
    write(say(gameWords).figures[figure], x, y, 34, 'quiet');
    write(text, x + 210, y, 52, 'text');
  }
  write(say(raceWords).dare, x, SIDE - MARGIN, 56, 'text');
  return canvas.convertToBlob();
}

function drawSeal(pen: OffscreenCanvasRenderingContext2D, colour: string): void {
  pen.setTransform(2.7, 0, 0, 2.7, MARGIN, MARGIN);
  pen.fillStyle = colour;
  pen.roundRect(0, 0, 36, 36, 6);
  pen.fill();
  pen.fillStyle = '#fff';
  pen.fill(new Path2D(SEAL));
  pen.resetTransform();
}

function drawBoard(pen: OffscreenCanvasRenderingContext2D, { setup: { rules }, game }: Played, look: Look): void {
  const { field } = rules;
  const board = document.createElement('canvas');
  const cell = Math.floor(Math.min(BOARD.width / field.width, BOARD.height / field.height));
  new FieldView(board, { ...field, peek: 0 }, look, cell).drawBoard(game.board);
  const [x, y] = [MARGIN + ((BOARD.width - board.width) >> 1), BOARD.top + ((BOARD.height - board.height) >> 1)];
  pen.fillStyle = look.palette.frame;
  pen.fillRect(x - 4, y - 4, board.width + 8, board.height + 8);
  pen.drawImage(board, x, y);
}
