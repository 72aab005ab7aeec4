import { chmodSync, linkSync, rmSync } from 'node:fs';
import { recordsProblem } from '../i18n/problems/records.ts';
import { identityStore } from '../records/identity.ts';
import { hashSecret, randomSecret, secretOfName } from '../records/secret.ts';
import type { Report } from '../records/store.ts';
import { dataPath, loadStored, writeStored } from './data-folder.ts';
import { explained } from './system-error.ts';

/** The secret by which hosts know the player of this name on this computer. */
export function playerSecret(name: string, report: Report): string {
  return secretOfName(hashSecret(deviceSecret(report)), name);
}

/** It is made on first use. If it cannot be kept, that is reported, and it lasts for one command. */
function deviceSecret(report: Report): string {
  const path = dataPath('identity.json');
  const load = (): string | null => loadStored(path, identityStore.parse, report);
  const fresh = randomSecret();
  try {
    return load() ?? (create(path, fresh) ? fresh : (load() ?? fresh));
  } catch (error) {
    report(recordsProblem.notSaving(explained(error)));
    return fresh;
  }
}

/** The secret if there is one yet, for a command that only reads. */
export function storedSecret(report: Report): string | undefined {
  return loadStored(dataPath('identity.json'), identityStore.parse, report) ?? undefined;
}

/** A link appears whole and replaces nothing, so of two commands that start at once, one gets `false`. */
function create(path: string, secret: string): boolean {
  const draft = `${path}.${process.pid}.tmp`;
  writeStored(draft, `${JSON.stringify(identityStore.make(secret))}\n`);
  try {
    chmodSync(draft, 0o600);
    linkSync(draft, path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
