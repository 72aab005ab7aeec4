import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board } from '../../../engine/board.ts';
import type { Piece, Point } from '../../../engine/piece.ts';
import type { Rules, SkinName } from '../../../engine/rules.ts';
import { useServices } from '../../services/context.ts';
import { useDevices } from '../context.ts';
import { FieldView, type Mark } from './field.ts';
import { sampleOf } from './sample.ts';

interface Props {
  readonly rules: Rules;
  readonly board: Board;
  /** A cell's width in CSS pixels. */
  readonly cell: number;
  /** How many rows to show from the floor up; by default the field's height. */
  readonly rows?: number;
  readonly falling?: { readonly piece: Piece; readonly cells: readonly Point[] };
  readonly marks?: readonly Mark[];
  readonly skin?: SkinName;
  /** What a screen reader says. Without it the picture is decoration. */
  readonly label?: string;
}

/** A still picture of a board. */
export function BoardPicture({ rules, board, cell, rows, falling, marks = [], skin, label }: Props): JSX.Element {
  const { media } = useServices();
  const devices = useDevices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const look = devices.lookFor(rules, skin);
  const size = Math.max(2, Math.floor(cell * media.pixelRatio.value));
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const view = new FieldView(
      canvas.current,
      { ...rules.field, height: rows ?? rules.field.height, peek: 0 },
      look,
      size,
    );
    view.drawBoard(board);
    if (falling) view.drawPiece(falling.piece, falling.cells);
    for (const mark of marks) view.drawMark(mark);
  });
  const style = { display: 'block', boxShadow: `0 0 0 1px ${look.palette.frame}` };
  return <canvas ref={canvas} style={style} role="img" aria-label={label} aria-hidden={!label} />;
}

/** A tidy game of a rule set, in its own skin. */
export function SamplePicture({ rules, cell }: { readonly rules: Rules; readonly cell: number }): JSX.Element {
  const sample = useMemo(() => sampleOf(rules), [rules]);
  return <BoardPicture rules={rules} skin={rules.skin} cell={cell} {...sample} />;
}
