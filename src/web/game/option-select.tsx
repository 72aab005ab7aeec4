import type { JSX } from 'preact';
import type { OptionRow } from '../../present/match-options.ts';
import { SelectRow } from '../ui/fields.tsx';

interface Props<Whole> {
  readonly row: OptionRow<Whole>;
  readonly onChange: (whole: Whole) => void;
}

export function OptionSelect<Whole>({ row: { label, options, chosen }, onChange }: Props<Whole>): JSX.Element {
  return <SelectRow label={label} options={options} value={options[chosen][0]} onChange={onChange} />;
}
