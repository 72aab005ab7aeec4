import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly onChange: (value: Value) => void;
}

/** One of a few, all in view. They are radio buttons underneath, so the arrow keys work. */
export function Choices<Value>({ label, value, options, onChange }: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  );
}
