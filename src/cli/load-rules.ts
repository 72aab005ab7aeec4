import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Rules } from '../engine/rules.ts';
import { withinAsync } from '../i18n/problem.ts';
import { fileProblem } from '../i18n/problems/file.ts';
import { rulesProblem } from '../i18n/problems/rules.ts';
import { readJsonFile } from '../node/json-file.ts';
import { findRuleName } from '../rules/built-in.ts';
import { baseOf, builtInBase, looksLikePath, MAX_RULE_FILE_MB, nameFromFile, resolveRules } from '../rules/file.ts';

const MOST_FILES = 16;

/** What every command means by RULES: a built-in set's name, or the path of a rule file. */
export async function loadRules(text: string): Promise<Rules> {
  return load(text, '.', []);
}

/** `heirs` are the files that wait on this one. */
async function load(text: string, folder: string, heirs: readonly string[]): Promise<Rules> {
  const path = resolve(folder, text);
  const exists = text !== '' && existsSync(path);
  if (findRuleName(text) || !(exists || looksLikePath(text))) return builtInBase(text);
  return withinAsync(text, async () => {
    if (!exists) throw fileProblem.noSuchFile();
    const real = realpathSync(path);
    if (heirs.includes(real)) throw rulesProblem.extendsLoop();
    if (heirs.length === MOST_FILES) throw rulesProblem.extendsTooDeep(MOST_FILES);
    const data = await readJsonFile(real, MAX_RULE_FILE_MB, 'fangkuai-rules');
    const baseText = baseOf(data);
    const base =
      baseText === undefined
        ? null
        : await withinAsync('extends', () => load(baseText, dirname(real), [...heirs, real]));
    return resolveRules(data, nameFromFile(basename(path)), base);
  });
}
