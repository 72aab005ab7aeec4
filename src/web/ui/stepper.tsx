import type { JSX } from 'preact';
import { webWords } from '../../i18n/web.ts';
import { IconButton, MINUS, PLUS } from './icon.tsx';
import { say } from './language.ts';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A small whole number. It wraps around, so the far end is one press away. */
export function Stepper({ label, value, min, max, onChange }: Props): JSX.Element {
  const { less, more } = say(webWords);
  return (
    <fieldset class="stepper" aria-label={label}>
      <IconButton path={MINUS} label={less} onClick={() => onChange(value > min ? value - 1 : max)} />
      <output>{value}</output>
      <IconButton path={PLUS} label={more} onClick={() => onChange(value < max ? value + 1 : min)} />
    </fieldset>
  );
}
