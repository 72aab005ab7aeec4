import type { JSX } from 'preact';
import type { Settings } from '../../../records/settings.ts';
import { changeSettings, settings } from '../../state.ts';
import { ToggleRow } from '../../ui/fields.tsx';

interface Props {
  readonly name: { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];
  readonly label: string;
  readonly help?: string;
}

export function SettingToggle({ name, ...text }: Props): JSX.Element {
  return <ToggleRow {...text} value={settings.value[name]} onChange={(isOn) => changeSettings({ [name]: isOn })} />;
}
