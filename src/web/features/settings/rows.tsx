import type { JSX } from 'preact';
import { type SettingRow, type SettingRows, settingRows } from '../../../present/setting-rows.ts';
import { useServices } from '../../services/context.ts';
import { ChoiceRow, SliderRow, ToggleRow } from '../../ui/fields.tsx';
import { language } from '../../ui/language.ts';
import { TypedRow } from './typed-row.tsx';

export function useSettingRows(): SettingRows {
  const { settings } = useServices();
  return settingRows(settings.value, language.value);
}

interface Props {
  readonly row: SettingRow;
  readonly onChanged?: () => void;
}

export function Setting({ row, onChanged }: Props): JSX.Element {
  const { settings } = useServices();
  const { label, help } = row;
  const change = (changes: ReturnType<SettingRow['set']>): void => {
    settings.change(changes);
    onChanged?.();
  };
  if (row.kind === 'toggle')
    return <ToggleRow {...{ label, help }} value={row.value} onChange={(isOn) => change(row.set(isOn))} />;
  if (row.kind === 'choice') {
    const { value, options } = row;
    return <ChoiceRow {...{ label, help, value, options }} onChange={(chosen) => change(row.set(chosen))} />;
  }
  if (row.typed) return <TypedRow row={row} />;
  const { value, min, max, step, text } = row;
  return <SliderRow {...{ label, help, value, min, max, step, text }} onChange={(to) => change(row.set(to))} />;
}

export function SettingList({ names }: { readonly names: readonly (keyof SettingRows)[] }): JSX.Element {
  const rows = useSettingRows();
  return (
    <>
      {names.map((name) => (
        <Setting row={rows[name]} />
      ))}
    </>
  );
}
