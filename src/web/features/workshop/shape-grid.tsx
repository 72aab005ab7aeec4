import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Point } from '../../../engine/piece.ts';
import { type Bounds, gridOf, hasCell } from '../../../rules/drawing.ts';
import { say } from '../../ui/language.ts';
import styles from './shape-editor.module.css';
import { workshopWords } from './words.ts';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Props {
  readonly label: string;
  readonly bounds: Bounds;
  readonly cells: readonly Point[];
  /** The cells of one drag share a `stroke`. */
  readonly onPaint: (cell: Point, isFilled: boolean, stroke: number) => void;
}

let strokes = 0;

/** Cells to fill and empty: by a press or a drag, or with the arrows and Space. */
export function ShapeGrid({ label, bounds, cells, onPaint }: Props): JSX.Element {
  const grid = gridOf(bounds);
  const places = grid.flat();
  const [lastFocus, setFocus] = useState<Point>([0, 0]);
  const focus: Point = hasCell(places, lastFocus) ? lastFocus : [0, 0];
  const root = useRef<HTMLFieldSetElement>(null);
  /** Whether the drag under way fills cells or empties them. */
  const filling = useRef<boolean | null>(null);
  const buttons = (): HTMLElement[] => [...(root.current?.querySelectorAll('button') ?? [])];
  const onPointerMove = ({ clientX, clientY, buttons: pressed }: PointerEvent): void => {
    if (pressed === 0) filling.current = null;
    if (filling.current === null) return;
    // A finger's events all go to the cell where it came down.
    const cell = places[buttons().indexOf(document.elementFromPoint(clientX, clientY) as HTMLElement)];
    if (cell) onPaint(cell, filling.current, strokes);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    buttons()[places.findIndex(([x, y]) => x === focus[0] + arrow[0] && y === focus[1] + arrow[1])]?.focus();
  };
  const lift = (): void => {
    filling.current = null;
  };
  return (
    <fieldset
      ref={root}
      class={styles.grid}
      aria-label={label}
      style={{ '--columns': grid[0].length }}
      {...{ onPointerMove, onKeyDown }}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {places.map((cell) => (
        <button
          key={String(cell)}
          type="button"
          class={hasCell([cell], [0, 0]) ? styles.origin : undefined}
          tabIndex={hasCell([cell], focus) ? 0 : -1}
          aria-label={say(workshopWords).drawing.cell(...cell)}
          aria-pressed={hasCell(cells, cell)}
          onFocus={() => setFocus(cell)}
          onPointerDown={({ button }) => {
            if (button !== 0) return;
            filling.current = !hasCell(cells, cell);
            onPaint(cell, filling.current, ++strokes);
          }}
          // Only a click from the keyboard: a pointer has painted already.
          onClick={({ detail }) => detail === 0 && onPaint(cell, !hasCell(cells, cell), ++strokes)}
        />
      ))}
    </fieldset>
  );
}
