import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Problem } from './problem.tsx';
import styles from './text-row.module.css';

interface TextRowProps {
  readonly label: string;
  readonly example: string;
  readonly action: string;
  readonly onSubmit: (text: string) => void;
}

/** What `onSubmit` throws is shown under the field, which keeps its text. */
export function TextRow({ label, example, action, onSubmit }: TextRowProps): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<unknown>(null);
  function submit(event: Event): void {
    event.preventDefault();
    try {
      onSubmit(input.current?.value ?? '');
      setProblem(null);
    } catch (error) {
      setProblem(error);
    }
  }
  return (
    <form data-form-row class={styles.textRow} onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        {...{ id, ref: input, placeholder: example }}
        class="input"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={problem !== null}
      />
      <Button>{action}</Button>
      <Problem error={problem} />
    </form>
  );
}
