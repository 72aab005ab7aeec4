import type { JSX } from 'preact';
import type { Piece, Point } from '../../../engine/piece.ts';
import type { Rules } from '../../../engine/rules.ts';
import { type Bounds, boundsOf, gridOf, hasCell } from '../../../rules/drawing.ts';
import { useDevices } from '../context.ts';
import styles from './shape-picture.module.css';

/** A piece's colour in the page's own look, where shapes are shown apart from any skin. */
export function useInk(rules: Rules, piece: Piece): string {
  const devices = useDevices();
  return devices.lookFor(rules, 'ink').palette.cells[piece];
}

interface Props {
  readonly rules: Rules;
  readonly piece: Piece;
  readonly cells: readonly Point[];
  /** Shows the cells on this much of the grid, with a dot on the origin. */
  readonly within?: Bounds;
}

/** One rotation of a piece. `--cell` sets its size. */
export function ShapePicture({ rules, piece, cells, within }: Props): JSX.Element {
  const ink = useInk(rules, piece);
  const grid = gridOf(within ?? boundsOf(cells));
  const [columns, rows] = [grid[0]?.length ?? 0, grid.length];
  const places = within ? grid.flat() : cells;
  const [left, top] = grid[0]?.[0] ?? [0, 0];
  return (
    <svg
      class={styles.shapePicture}
      viewBox={`0 0 ${columns} ${rows}`}
      style={{ '--columns': columns }}
      aria-hidden="true"
    >
      {places.map(([x, y]) => (
        <rect
          x={x - left + 0.05}
          y={top - y + 0.05}
          width={0.9}
          height={0.9}
          rx={0.14}
          fill={hasCell(cells, [x, y]) ? ink : 'var(--raised)'}
        />
      ))}
      {within && <circle cx={0.5 - left} cy={top + 0.5} r={0.2} />}
    </svg>
  );
}
