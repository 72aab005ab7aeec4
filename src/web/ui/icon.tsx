import type { JSX } from 'preact';

/** Outlines in a 24 × 24 box, for `Icon`. */
export const BACK = 'M15 5l-7 7 7 7';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const PAUSE = 'M9 5v14M15 5v14';
export const PLAY = 'M8 5l11 7-11 7z';
export const FORWARD = 'M9 5l7 7-7 7';
export const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
export const MENU = 'M5 7h14M5 12h14M5 17h14';
export const MINUS = 'M6 12h12';
export const PLUS = 'M6 12h12M12 6v12';

/** 方, cut as on a seal, in a 36 × 36 box. */
export const SEAL = 'M16 4.5h4V9h11v3.5H16V17h12v14.5h-9V28h5.5v-7.5H16V25l-6.5 6.5L7 29l5.5-5.5v-11H5V9h11z';

export function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  readonly path: string;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ path, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="button square" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Icon path={path} />
    </button>
  );
}
