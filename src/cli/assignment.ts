import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { handoutWords } from '../i18n/handout.ts';
import type { Language } from '../i18n/language.ts';
import { programProblem } from '../i18n/problems/program.ts';
import { answerTo, makeInput, makeOutput } from '../marking/case.ts';
import { generateCases } from '../marking/generate.ts';
import { handoutPage } from '../present/handout.ts';
import { loadRules } from './load-rules.ts';
import { print, printable } from './output.ts';

const STARTERS = import.meta.glob<string>('./starters/*', { query: '?raw', import: 'default', eager: true });
const SAMPLE_SEED = 0;
const SAMPLES_A_GROUP = 4;

export async function writeAssignment(rulesText: string, folder: string, language: Language): Promise<void> {
  const rules = await loadRules(rulesText);
  const words = handoutWords[language];
  const groups = generateCases(rules, SAMPLE_SEED, 'sample');
  const files = new Map([['handout.html', handoutPage(rules, groups, language)]]);
  for (const { name, topics } of groups) {
    const count = Math.min(SAMPLES_A_GROUP, topics.length);
    for (let at = 0; at < count; at++) {
      const [{ test }] = topics[Math.floor((at * topics.length) / count)];
      files.set(`samples/${name}-${at + 1}.in`, makeInput(test));
      files.set(`samples/${name}-${at + 1}.out`, makeOutput(answerTo(rules, test)));
    }
  }
  for (const [path, text] of Object.entries(STARTERS)) {
    files.set(
      path,
      text.replace(/\{\{(\w+)\}\}/g, (_, key: keyof typeof words.starter) => words.starter[key]),
    );
  }

  const paths = [...files.keys()].map((name) => join(folder, name));
  const taken = paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken) throw programProblem.fileExists().at(taken);
  for (const path of paths) mkdirSync(dirname(path), { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text, { flag: 'wx' });
  const samples = paths.filter((path) => path.endsWith('.in')).length;
  for (const [name, about] of words.written(samples)) print(printable(`${join(folder, name)}  ${about}`));
}
