import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Shapes } from '../../../engine/piece.ts';
import { byPiece } from '../../../engine/piece.ts';
import { gameWords } from '../../../i18n/game.ts';
import { previewBox } from '../../../present/preview-box.ts';
import { useServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { Brush, fitCanvas } from '../board/brush.ts';
import type { Look } from '../board/look.ts';
import styles from './stage.module.css';

/** Between two previews, in cells. */
const GAP = 0.7;
const LEAST_COMMON_SCALE = 0.7;

interface Props {
  readonly place: 'hold' | 'next';
  /** One letter for each piece, in order. Lower case shows them dim. */
  readonly letters: ReadonlySignal<string>;
  readonly slots: number;
  readonly shapes: Shapes;
  readonly look: Look;
  readonly size: number;
}

/** The previews, or the held piece. New pieces are drawn without a render. */
export function PieceList({ place, letters, slots, shapes, look, size }: Props): JSX.Element {
  const { media } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const title = say(gameWords)[place];
  useLayoutEffect(() => {
    const box = previewBox(shapes);
    const rows = Math.min(box.height, slots > 1 ? 2 : 4) + GAP;
    const slot = Math.round(rows * size);
    const scaleFor = (width: number, height: number): number => Math.min(1, 4 / width, rows / (height + GAP));
    // Large pieces shrink into the room of the usual ones: all alike down to a point, and then each by itself.
    const common = Math.max(LEAST_COMMON_SCALE, scaleFor(box.width, box.height));
    const brushes = byPiece(
      shapes,
      ([{ left, right, masks }]) =>
        new Brush(look, Math.max(1, Math.floor(size * Math.min(common, scaleFor(right - left + 1, masks.length))))),
    );
    const pen = fitCanvas(canvas.current as HTMLCanvasElement, 4 * size, slots * slot);
    return letters.subscribe((text) => {
      // For a moment after the rules change, the letters are those of the game before.
      const pieces = [...text.toUpperCase()].filter((piece) => shapes[piece]);
      pen.canvas.setAttribute('aria-label', `${title} ${pieces.join(' ')}`);
      pen.clearRect(0, 0, 4 * size, slots * slot);
      pen.globalAlpha = text[0] === pieces[0] ? 1 : 0.35;
      pieces.forEach((piece, index) => {
        const { cells, left, right, top, bottom } = shapes[piece][0];
        const brush = brushes[piece];
        const cell = brush.size;
        const x = Math.round(2 * size - ((1 + right + left) * cell) / 2);
        const y = Math.round(index * slot + (slot + (top + bottom - 1) * cell) / 2);
        for (const [dx, dy] of cells) brush.tile(pen, piece, x + dx * cell, y - dy * cell, true);
      });
    });
  }, [slots, shapes, look.key, size, title, media.pixelRatio.value]);
  return (
    <div class={place === 'hold' ? styles.hold : styles.next} data-part="pieces">
      <span class={styles.label}>{title}</span>
      <canvas ref={canvas} role="img" />
    </div>
  );
}
