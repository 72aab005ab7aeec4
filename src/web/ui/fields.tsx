import type { ComponentChildren, JSX } from 'preact';
import { Choices } from './choices.tsx';
import styles from './fields.module.css';

// The rows of a form: a name, perhaps a line of help, and a control.

interface Named {
  readonly label: string;
  readonly help?: string;
}

function Name({ label, help }: Named): JSX.Element {
  return (
    <span class="form-name">
      {label}
      {help && <small>{help}</small>}
    </span>
  );
}

export function FormRow({ children, ...name }: Named & { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div data-form-row>
      <Name {...name} />
      {children}
    </div>
  );
}

interface Valued<Value> extends Named {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

type Options<Value> = { readonly options: readonly (readonly [value: Value, text: string])[] };

export function ChoiceRow<Value>({ help, ...choices }: Valued<Value> & Options<Value>): JSX.Element {
  return (
    <FormRow label={choices.label} help={help}>
      <Choices {...choices} />
    </FormRow>
  );
}

/** A bare list. Outside a row, it needs a `label`. */
export function Select<Value>({
  label,
  value,
  options,
  onChange,
}: Partial<Named> & Omit<Valued<Value>, 'label'> & Options<Value>): JSX.Element {
  return (
    <select
      class="input"
      aria-label={label}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([option, text]) => (
        <option selected={option === value}>{text}</option>
      ))}
    </select>
  );
}

/** One of many. */
export function SelectRow<Value>({ value, options, onChange, ...name }: Valued<Value> & Options<Value>): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is `Select`
    <label data-form-row>
      <Name {...name} />
      <Select {...{ value, options, onChange }} />
    </label>
  );
}

export function ToggleRow({ value, onChange, ...name }: Valued<boolean>): JSX.Element {
  return (
    <label data-form-row class={styles.toggle}>
      <Name {...name} />
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface SliderProps extends Valued<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** The value with its unit. */
  readonly text: string;
}

/** A bare slider, for a row that has more to it. */
export function Slider({ label, value, min, max, step, text, onChange }: SliderProps): JSX.Element {
  return (
    <input
      type="range"
      {...{ min, max, step, value }}
      aria-label={label}
      aria-valuetext={text}
      style={{ '--filled': `${((value - min) / (max - min)) * 100}%` }}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

export function SliderRow(props: SliderProps): JSX.Element {
  return (
    <FormRow label={props.label} help={props.help}>
      <span class="slider">
        <Slider {...props} />
        <b aria-hidden="true">{props.text}</b>
      </span>
    </FormRow>
  );
}
