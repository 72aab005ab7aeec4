import { canonicalJson } from '../engine/hash.ts';
import { deviceWords } from '../i18n/devices.ts';
import { hallWords } from '../i18n/hall.ts';
import type { Language } from '../i18n/language.ts';
import { settingsWords } from '../i18n/settings.ts';
import { touchWords } from '../i18n/touch.ts';
import { cleanName } from '../records/name.ts';
import type { Settings } from '../records/settings.ts';
import { type SettingRow, settingRows, settingText } from './setting-rows.ts';

/** What a player would notice on taking other settings, each with its new value where that is short. */
export function settingChanges(from: Settings, to: Settings, language: Language): string[] {
  const differs = (name: keyof Settings): boolean => canonicalJson(from[name]) !== canonicalJson(to[name]);
  const [before, after] = [from, to].map((settings): SettingRow[] => Object.values(settingRows(settings, language)));
  const { name, anonymous } = hallWords[language];
  const touch = touchWords[language];
  return [
    differs('name') && `${name} → ${cleanName(to.name) || anonymous}`,
    ...after.map((row, at) => row.value !== before[at].value && `${row.label} → ${settingText(row, language)}`),
    differs('touch') && `${touch.scheme} → ${touch.schemes[to.touch]}`,
    differs('keys') && settingsWords[language].keys,
    differs('buttons') && deviceWords[language].gamepad,
  ].filter((change) => change !== false);
}
