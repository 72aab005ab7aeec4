import type { JSX } from 'preact';
import type { Mistake } from '../../../../coach/review.ts';
import { parseBoard, stackHeight } from '../../../../engine/board.ts';
import type { Piece } from '../../../../engine/piece.ts';
import { cellsAt, shapesOf } from '../../../../engine/piece.ts';
import type { Rules } from '../../../../engine/rules.ts';
import type { Position } from '../../../../engine/state.ts';
import { gameWords } from '../../../../i18n/game.ts';
import { reviewWords } from '../../../../i18n/review.ts';
import { betterCaption, mistakePlace } from '../../../../present/review.ts';
import { BoardPicture } from '../../../game/board/picture.tsx';
import { useDevices } from '../../../game/context.ts';
import { useFeatures } from '../../../game/feature.tsx';
import { useServices } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { language, say } from '../../../ui/language.ts';
import { Section } from '../../../ui/page.tsx';
import styles from './review.module.css';

const PICTURE_WIDTH = 136;
const LEAST_ROWS = 8;

/** The player's placement beside the better one. */
export function MistakeCard({ rules, mistake }: { readonly rules: Rules; readonly mistake: Mistake }): JSX.Element {
  const { router } = useServices();
  const { routes } = useFeatures();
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
        {isTurningPoint && <span class={styles.turningPoint}>{words.turningPoint} · </span>}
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
      {'practice' in routes && (
        <Button
          onClick={() => router.go('practice', 'push', { request: { rules, position, outline: better.placement } })}
        >
          {words.tryIt}
        </Button>
      )}
    </Section>
  );
}

const CELL = 6;

/** The hold and the previews of a position, in a line. */
function Hand({ rules, position }: { readonly rules: Rules; readonly position: Position }): JSX.Element {
  const words = say(gameWords);
  const [, ...next] = position.queue;
  return (
    <p class={`${styles.hand} quiet`}>
      {rules.hold && <span>{position.hold ? words.hold : `${words.hold} –`}</span>}
      {position.hold && <SmallPiece rules={rules} piece={position.hold} />}
      {next.length > 0 && <span>{words.next}</span>}
      {next.map((piece) => (
        <SmallPiece rules={rules} piece={piece} />
      ))}
    </p>
  );
}

function SmallPiece({ rules, piece }: { readonly rules: Rules; readonly piece: Piece }): JSX.Element {
  const devices = useDevices();
  const [{ cells, left, right, top, bottom }] = shapesOf(rules.shapes)[piece];
  const path = cells.map(([x, y]) => `M${(x - left) * CELL} ${(top - y) * CELL}h${CELL}v${CELL}h-${CELL}z`).join('');
  return (
    <svg width={(right - left + 1) * CELL} height={(top - bottom + 1) * CELL} role="img" aria-label={piece}>
      <path d={path} fill={devices.lookFor(rules, 'modern').palette.cells[piece]} />
    </svg>
  );
}
