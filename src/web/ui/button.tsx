import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** The one main action of a screen. */
  readonly isPrimary?: boolean;
  readonly disabled?: boolean;
  /** The key that does the same, shown on the button. */
  readonly hint?: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Button({ isPrimary, disabled, hint, onClick, children }: Props): JSX.Element {
  return (
    <button type="button" class={isPrimary ? 'button primary' : 'button'} disabled={disabled} onClick={() => onClick()}>
      {children}
      {hint && (
        <span class="hint" aria-hidden="true">
          <kbd>{hint}</kbd>
        </span>
      )}
    </button>
  );
}
