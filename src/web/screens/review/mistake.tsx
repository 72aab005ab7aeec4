import type { JSX } from 'preact';
import type { Mistake } from '../../../coach/review.ts';
import { parseBoard, stackHeight } from '../../../engine/board.ts';
import { cellsAt, shapesOf } from '../../../engine/piece.ts';
import type { Rules } from '../../../engine/rules.ts';
import { reviewWords } from '../../../i18n/words.ts';
import { betterCaption, mistakePlace } from '../../../present/review.ts';
import { BoardPicture } from '../../board/picture.tsx';
import { language, say } from '../../language.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/page.tsx';
import { openPractice } from '../practice/open.ts';
import { Hand } from './hand.tsx';

const PICTURE_WIDTH = 136;
const LEAST_ROWS = 8;

/** The player's placement beside the better one. */
export function MistakeCard({ rules, mistake }: { readonly rules: Rules; readonly mistake: Mistake }): JSX.Element {
  const words = say(reviewWords);
  const { position, played, better, reason, isTurningPoint } = mistake;
  const board = parseBoard(rules.field, position.board);
  const pieces = [played, better.placement].map(({ piece, rotation, x, y }) => ({
    piece,
    cells: cellsAt(shapesOf(rules.shapes)[piece][rotation], x, y),
  }));
  const top = Math.max(stackHeight(board), ...pieces.flatMap(({ cells }) => cells.map(([, y]) => y + 1)));
  const rows = Math.min(board.rows.length, Math.max(LEAST_ROWS, top + 1));
  const captions = [words.played, betterCaption(mistake, language.value)];
  return (
    <Section title={words.reasons[reason]}>
      <p class="quiet">
        {isTurningPoint && <span class="turning-point">{words.turningPoint} · </span>}
        {mistakePlace(mistake, language.value)}
      </p>
      <Hand rules={rules} position={position} />
      <div class="pair">
        {pieces.map((falling, index) => (
          <figure>
            <BoardPicture
              {...{ rules, board, rows, falling }}
              cell={PICTURE_WIDTH / rules.field.width}
              marks={[falling]}
            />
            <figcaption>{captions[index]}</figcaption>
          </figure>
        ))}
      </div>
      <Button onClick={() => openPractice({ rules, position, outline: better.placement })}>{words.tryIt}</Button>
    </Section>
  );
}
