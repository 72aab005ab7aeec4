import type { JSX } from 'preact';

/** The countdown's number, over a field. */
export function Countdown({ beat }: { readonly beat: number }): JSX.Element | null {
  return beat > 0 ? (
    <div key={beat} class="beat">
      {beat}
    </div>
  ) : null;
}
