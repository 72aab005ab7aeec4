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
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

const KINDS = {
  none: [null, 'single', 'double', 'triple', 'quad'],
  mini: ['mini', 'miniSingle', 'miniDouble'],
  full: ['spin', 'spinSingle', 'spinDouble', 'spinTriple'],
} as const;

export type ClearKind = NonNullable<(typeof KINDS)[Spin][number]>;
export const CLEAR_KINDS: readonly ClearKind[] = [...KINDS.none, ...KINDS.full, ...KINDS.mini].filter(
  (kind) => kind !== null,
);

export function clearKind({ lines, spin }: Clear): ClearKind | null {
  return KINDS[spin][lines];
}

const ATTACK = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] } as const;
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5] as const;

/** The garbage rows that a clear is worth in versus. */
export function attackOf({ lines, spin, combo, backToBack, perfect }: Clear): number {
  if (lines === 0) return 0;
  const comboRows = COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)];
  return ATTACK[spin][lines] + comboRows + (backToBack ? 1 : 0) + (perfect ? 10 : 0);
}
