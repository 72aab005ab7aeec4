import { FUMEN_WIDTH, parseFumen } from '../coach/fumen/pages.ts';
import type { Language } from '../i18n/language.ts';
import { drawPicture } from './draw-picture.ts';
import { print, printable } from './output.ts';
import { solverWords } from './words/solver.ts';

export function showFumen(text: string, json: boolean, language: Language): void {
  const pages = parseFumen(text);
  if (json) {
    const shown = pages.map(({ board, piece, comment }) => ({
      board,
      ...(piece && { active: piece }),
      ...(comment && { comment }),
    }));
    print(JSON.stringify({ pages: shown }));
    return;
  }
  const drawn = pages.map((page, index) => {
    const title = `${solverWords[language].page(index + 1, pages.length)}  ${printable(page.comment)}`;
    return [title.trim(), ...drawPicture(page, FUMEN_WIDTH)].join('\n');
  });
  print(drawn.join('\n\n'));
}
