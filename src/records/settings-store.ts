import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { salvage } from '../data/salvage.ts';
import { wholeNumber } from '../data/validate.ts';
import { findRuleName } from '../rules/built-in.ts';
import { HandlingSchema } from '../rules/handling.ts';
import {
  type Bindings,
  CONTROLS,
  DEFAULT_BUTTONS,
  DEFAULT_KEYS,
  DEFAULT_SETTINGS,
  GESTURES,
  SETTINGS,
  type Setting,
  type Settings,
} from './settings.ts';

function bindings<Key>(key: v.GenericSchema<Key>): v.GenericSchema<Bindings<Key>> {
  return v.object(v.entriesFromList(CONTROLS, v.array(key)));
}

type TableName = { [Name in keyof Settings]: Settings[Name] extends object ? Name : never }[keyof Settings];

/** The settings that are tables or lists. The others' schemas follow from their definitions. */
const TABLES: { [Name in TableName]: v.GenericSchema<Settings[Name]> } = {
  startLevels: v.record(v.string(), wholeNumber(0, 999)),
  handling: HandlingSchema,
  keys: bindings(v.string()),
  learned: v.record(v.string(), v.array(v.picklist(CONTROLS))),
  buttons: bindings(wholeNumber(0, 255)),
  gesturesLearned: v.array(v.picklist(GESTURES)),
};

function schemaOf({ initial, choices, range }: Setting<unknown>): v.GenericSchema {
  if (choices) return v.picklist(choices as string[]);
  if (range) return initial === null ? v.nullable(wholeNumber(...range)) : wholeNumber(...range);
  return typeof initial === 'boolean' ? v.boolean() : v.string();
}

const SettingsSchema = v.object({
  ...Object.fromEntries(Object.entries(SETTINGS).map(([name, setting]) => [name, schemaOf(setting)])),
  ...TABLES,
});

export const settingsStore: Store<Settings> = {
  key: 'settings',
  empty: DEFAULT_SETTINGS,
  // Imported settings are offered to the player, and replace nothing unasked.
  merge: (here) => here,
  ...defineFormat({
    name: 'fangkuai-settings',
    version: 1,
    schema: v.unknown(),
    /** Reads value by value. One that is missing gets its default. So does a bad one, which is reported by name. */
    read(values, report): Settings {
      const settings = salvage(SettingsSchema, values, DEFAULT_SETTINGS, report) as Settings;
      return {
        ...settings,
        rules: findRuleName(settings.rules) ?? settings.rules,
        keys: untangled(settings.keys, DEFAULT_KEYS),
        buttons: untangled(settings.buttons, DEFAULT_BUTTONS),
      };
    },
    write: (settings) => settings,
  }),
};

/**
 * Leaves each key with one control. One that was left to its default gives up the keys that the player has put
 * elsewhere. Otherwise the first keeps it, as that is the one that it acts for.
 */
function untangled<Key>(read: Bindings<Key>, defaults: Bindings<Key>): Bindings<Key> {
  const claims = [...CONTROLS.filter((control) => read[control] !== defaults[control]), ...CONTROLS];
  const ownerOf = (key: Key): unknown => claims.find((control) => read[control].includes(key));
  const own = CONTROLS.map((control) => [control, read[control].filter((key) => ownerOf(key) === control)]);
  return { ...read, ...Object.fromEntries(own) };
}
