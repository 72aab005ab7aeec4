import { existsSync, linkSync, rmSync } from 'node:fs';
import { recordsProblem } from '../i18n/problems/records.ts';
import { identityStore } from '../records/identity.ts';
import { hashSecret, randomSecret, secretOfName } from '../records/secret.ts';
import type { Report } from '../records/store.ts';
import { dataPath, loadStored, writeStored } from './data-folder.ts';
import { explained } from './system-error.ts';
import { PRIVATE } from './write-whole.ts';

const FILE = 'identity.json';

/** The secret by which hosts know a bot of this name on this computer. A bot is not among the players. */
export function botSecret(name: string, report: Report): string {
  return secretOfName(hashSecret(deviceSecret(report)), name);
}

/** Each name's secret is derived from this one. It is made on first use. If it cannot be kept, that is reported, and it lasts for one command. */
export function deviceSecret(report: Report): string {
  const path = dataPath(FILE);
  const load = (): string | null => loadStored(path, identityStore.parse, report);
  const fresh = randomSecret();
  try {
    return load() ?? (create(path, fresh) ? fresh : (load() ?? fresh));
  } catch (error) {
    report(recordsProblem.notSaving(explained(error)));
    return fresh;
  }
}

export function hasDeviceSecret(): boolean {
  return existsSync(dataPath(FILE));
}

/** A link appears whole and replaces nothing, so of two commands that start at once, one gets `false`. */
function create(path: string, secret: string): boolean {
  const draft = `${path}.${process.pid}.tmp`;
  writeStored(draft, `${JSON.stringify(identityStore.make(secret))}\n`, PRIVATE);
  try {
    linkSync(draft, path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
