import type { JSX } from 'preact';
import { describeError } from '../../i18n/problem.ts';
import { language } from './language.ts';

/** Says why something failed. Nothing if it has not. */
export function Problem({
  error,
  class: classes,
}: {
  readonly error: unknown;
  readonly class?: string;
}): JSX.Element | null {
  return error ? (
    <p class={classes} role="alert">
      {describeError(error, language.value)}
    </p>
  ) : null;
}
