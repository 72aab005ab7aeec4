import { parseTypedJson } from '../data/json.ts';
import { decodeText } from '../data/text.ts';
import { isFromNewerVersion } from '../data/validate.ts';
import { InputError } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings.ts';
import { settingsStore } from '../records/settings-store.ts';
import type { Report } from '../records/store.ts';
import { dataPath, loadStored, readStored, writeStored } from './data-folder.ts';
import { explained } from './system-error.ts';

// People edit this file by hand, so loading never touches it, and saving changes only what was changed.

const FILE = 'settings.json';
const FRESH_TEXT = `${JSON.stringify(settingsStore.make(DEFAULT_SETTINGS), null, 2)}\n`;

export async function loadSettings(report: Report): Promise<Settings> {
  const path = dataPath(FILE);
  try {
    const text = readText(path);
    if (text === null) return DEFAULT_SETTINGS;
    const faults: InputError[] = [];
    const settings = settingsStore.parse(await parseTypedJson(text), (fault) => faults.push(fault));
    if (faults.length > 0) report(dataProblem.leftOut(faults).at(path));
    return settings;
  } catch (error) {
    report((error instanceof InputError ? error : recordsProblem.unreadable(explained(error))).at(path));
    return DEFAULT_SETTINGS;
  }
}

/** A damaged file is first set aside. One that is newer, or not UTF-8, is reported and stays as it is. */
export async function saveSettings(changes: Partial<Settings>, report: Report): Promise<void> {
  const { parseJsonc, withValues } = await import('../data/jsonc.ts');
  const path = dataPath(FILE);
  let text: string;
  try {
    text = readText(path) ?? FRESH_TEXT;
    settingsStore.parse(parseJsonc(text), () => {});
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (isFromNewerVersion(error) || error.code === 'notUtf8') return report(error.at(path));
    backUp(path, error, report);
    text = FRESH_TEXT;
  }
  writeStored(path, withValues(text, changes));
}

function backUp(path: string, cause: InputError, report: Report): void {
  const refuse = (): never => {
    throw cause;
  };
  loadStored(path, refuse, report);
}

function readText(path: string): string | null {
  const bytes = readStored(path);
  return bytes && decodeText(bytes);
}
