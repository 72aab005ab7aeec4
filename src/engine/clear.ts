import type { Piece } from './piece.ts';
import type { Spin } from './spin.ts';

/** What one lock achieved. `lines` may be 0. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** How many clearing locks came straight before this one; -1 if this one cleared nothing. */
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfect: boolean;
}

/** Whether a clear starts or keeps a back-to-back run. */
export function isBackToBackClear(lines: number, spin: Spin): boolean {
  return lines >= 4 || (lines > 0 && spin !== 'none');
}

/** From four lines up, a clear is named by its size alone. */
const BIG_CLEARS = ['quad', 'quintuple', 'sextuple', 'septuple', 'octuple'] as const;

const KINDS = {
  none: [null, 'single', 'double', 'triple', ...BIG_CLEARS],
  mini: ['mini', 'miniSingle', 'miniDouble'],
  full: ['spin', 'spinSingle', 'spinDouble', 'spinTriple', ...BIG_CLEARS],
} as const;

export type ClearKind = NonNullable<(typeof KINDS)[Spin][number]>;
export const CLEAR_KINDS: readonly ClearKind[] = [...new Set([...KINDS.none, ...KINDS.full, ...KINDS.mini])].filter(
  (kind) => kind !== null,
);

/** A spin by a piece other than T is a kind of its own, such as `S:spinDouble`. */
export type PieceClearKind = ClearKind | `${Piece}:${ClearKind}`;

export function clearKind({ lines, spin }: Clear, piece: Piece): PieceClearKind | null {
  if (lines === 0 && spin === 'none') return null;
  const kind = KINDS[spin][lines];
  return kind === null || spin === 'none' || lines >= 4 || piece === 'T' ? kind : `${piece}:${kind}`;
}
