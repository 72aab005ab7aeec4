import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** The one main action of a screen. */
  readonly isPrimary?: boolean;
  readonly disabled?: boolean;
  /** The key that does the same, shown on the button. */
  readonly hint?: string;
  /** Without it, the button submits its form. */
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

export function Button({ isPrimary, disabled, hint, onClick, children }: Props): JSX.Element {
  const type = onClick ? 'button' : 'submit';
  return (
    <button
      type={type}
      class="button"
      data-primary={isPrimary || undefined}
      disabled={disabled}
      onClick={() => onClick?.()}
    >
      {children}
      {hint && <KeyHint label={hint} />}
    </button>
  );
}

/** The key that does what a button does. A touch screen shows none. */
export function KeyHint({ label }: { readonly label: string }): JSX.Element {
  return (
    <span class="hint" aria-hidden="true">
      <kbd>{label}</kbd>
    </span>
  );
}
