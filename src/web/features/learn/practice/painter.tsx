import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { strokeBetween } from '../../../../coach/paint.ts';
import type { Moment } from '../../../../coach/timeline.ts';
import { type Cell, cellAt } from '../../../../engine/board.ts';
import { type Point, piecesOf } from '../../../../engine/piece.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import type { Practice } from '../../../../session/practice.ts';
import { useDevices } from '../../../game/context.ts';
import { useFeatureState } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { say } from '../../../ui/language.ts';
import styles from './practice.module.css';
import { PracticeState } from './state.ts';

const ERASER = 'M9 19l-5-5L14 4l7 7-8 8zM8 10l7 7M9 19h11';

interface Stroke {
  readonly pointer: number;
  readonly from: Moment;
  readonly cell: Cell;
  readonly points: Point[];
}

type Pointer = TargetedPointerEvent<HTMLDivElement>;

function pointOf({ currentTarget, clientX, clientY }: Pointer, columns: number): Point {
  const { left, bottom, width } = currentTarget.getBoundingClientRect();
  const size = width / columns;
  return [Math.floor((clientX - left) / size), Math.floor((bottom - clientY) / size)];
}

/** Lies over the field and takes strokes. One that starts on the brush's own colour, or by the right button, erases. */
export function PaintSheet(): JSX.Element {
  const state = useFeatureState(PracticeState);
  const stroke = useRef<Stroke | null>(null);

  function begin(event: Pointer): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    const from = state.practice.timeline.current;
    const point = pointOf(event, state.practice.game.board.width);
    const erases = event.button === 2 || cellAt(from.game.board, ...point) === state.brush.value;
    stroke.current = { pointer: event.pointerId, from, cell: erases ? '.' : state.brush.value, points: [point] };
    state.practice.paint(from, [point], stroke.current.cell);
  }

  function extend(event: Pointer): void {
    if (stroke.current?.pointer !== event.pointerId) return;
    const { from, points, cell } = stroke.current;
    const added = strokeBetween(points[points.length - 1], pointOf(event, state.practice.game.board.width));
    points.push(...added);
    if (added.length > 0) state.practice.paint(from, points, cell);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard sets a board by pasting a fumen
    <div
      class={styles.sheet}
      data-part="paint-sheet"
      onPointerDown={begin}
      onPointerMove={extend}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}

function clearBoard(practice: Practice): void {
  const from = practice.timeline.current;
  const { width, colours } = from.game.board;
  const everywhere = Array.from(colours, (_, index): Point => [index % width, Math.floor(index / width)]);
  practice.paint(from, everywhere, '.');
}

export function Brushes(): JSX.Element {
  const devices = useDevices();
  const state = useFeatureState(PracticeState);
  const words = say(practiceWords);
  const { cells, ground } = devices.lookFor(state.practice.game.rules).palette;
  return (
    <div class={styles.brushes}>
      {['X', ...piecesOf(state.practice.game.shapes), '.'].map((cell) => {
        const name = cell === '.' ? words.eraser : cell === 'X' ? words.grey : words.brush(cell);
        return (
          <button
            type="button"
            class="button square"
            aria-label={name}
            title={name}
            aria-pressed={cell === state.brush.value}
            onClick={() => {
              state.brush.value = cell;
            }}
          >
            {cell === '.' ? <Icon path={ERASER} /> : <i style={{ background: cells[cell], borderColor: ground }} />}
          </button>
        );
      })}
      <Button onClick={() => clearBoard(state.practice)}>{words.clearBoard}</Button>
    </div>
  );
}
