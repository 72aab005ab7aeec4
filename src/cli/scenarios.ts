import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { rowsWithPiece } from '../coach/picture.ts';
import { parseTypedJson } from '../data/json.ts';
import { resultOf } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import { featWords } from '../i18n/feats.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { InputError, withinAsync } from '../i18n/problem.ts';
import { readStandardInput } from '../node/files.ts';
import { readJsonFile } from '../node/json-file.ts';
import { findRuleName } from '../rules/built-in.ts';
import { baseOf, resolveRules } from '../rules/file.ts';
import { mismatches, parseScenarios, SCENARIO_LIMITS, type ScenarioEntry } from '../scenario/file.ts';
import { type Judged, judgeScenario } from '../scenario/run.ts';
import { loadRules } from './load-rules.ts';
import { EXIT, print, printable } from './output.ts';
import { scenarioWords } from './words/scenario.ts';

interface Played {
  readonly entry: ScenarioEntry;
  readonly rules: Rules;
  readonly outcome: Judged;
  readonly isWon: boolean;
}

/** Plays a whole file before anything is printed, so that a fault in it leaves no partial results. */
export async function playScenarioFile(file: string): Promise<Played[]> {
  const entries = await withinAsync(file, async () => parseScenarios(await readScenarioJson(file)));
  const loaded = new Map<string, Rules>();
  const played: Played[] = [];
  for (const entry of entries) {
    try {
      const key = JSON.stringify(entry.rules);
      const rules = loaded.get(key) ?? (await withinAsync('rules', () => loadRulesBeside(file, entry.rules)));
      loaded.set(key, rules);
      const { game, outcome } = judgeScenario(rules, entry);
      played.push({ entry, rules, outcome, isWon: resultOf(game).ending === 'finished' });
    } catch (error) {
      throw error instanceof InputError ? error.at(entry.place).at(file) : error;
    }
  }
  return played;
}

async function readScenarioJson(file: string): Promise<unknown> {
  const { megabytes } = SCENARIO_LIMITS;
  if (file === '-' || file === '/dev/stdin') return parseTypedJson(await readStandardInput(megabytes));
  return readJsonFile(file, megabytes, 'scenario');
}

/** A rule file is looked for beside the scenario file, and then from the working folder. */
async function loadRulesBeside(file: string, given: ScenarioEntry['rules']): Promise<Rules> {
  if (typeof given !== 'string') {
    const base = baseOf(given);
    return resolveRules(
      given,
      undefined,
      base === undefined ? null : await withinAsync('extends', () => loadRulesBeside(file, base)),
    );
  }
  const beside = resolve(dirname(file), given.trim());
  return loadRules(given.trim() !== '' && !findRuleName(given) && existsSync(beside) ? beside : given);
}

export function printJson(played: readonly Played[]): void {
  for (const { outcome } of played) print(JSON.stringify(outcome));
}

export function printReport(played: readonly Played[], language: Language): void {
  const words = scenarioWords[language];
  let checked = 0;
  let matched = 0;
  for (const { entry, rules, outcome, isWon } of played) {
    const title = printable(`${entry.place} (${rules.name})`.trim());
    const lines = [title, ...drawField(outcome, rules.field.width), figuresOf(outcome, isWon, language)];
    if (outcome.solved !== undefined) lines.push(outcome.solved ? words.solved : words.unsolved);
    const { expect } = entry;
    if (expect) {
      const wrong = mismatches(outcome, expect).map((key) =>
        printable(words.differs(key, JSON.stringify(outcome[key]), JSON.stringify(expect[key]))),
      );
      lines.push(...(wrong.length > 0 ? wrong : [words.matched]));
      checked++;
      if (wrong.length === 0) matched++;
    }
    print(`${lines.join('\n')}\n`);
  }
  if (checked > 0) print(words.summary(matched, checked));
  if (matched < checked) process.exitCode = EXIT.failedCheck;
}

/** The stack in capitals and the piece in play in small letters. A long run of empty rows is cut short. */
function drawField({ board, active }: Judged, width: number): string[] {
  const rows = rowsWithPiece({ board, piece: active }, width, active?.piece.toLowerCase()).reverse();
  const drawn = rows.map((row, y) => `${String(y).padStart(2)} |${row}|`);
  const gap = Math.min(...(active?.cells.map(([, y]) => y) ?? [0])) - board.length;
  if (gap > 3) drawn.splice(board.length + 1, gap - 2, `   :${' '.repeat(width)}:`);
  return [...drawn.reverse(), `   +${'-'.repeat(width)}+`];
}

function figuresOf(outcome: Judged, isWon: boolean, language: Language): string {
  const words = gameWords[language];
  const figures = (['score', 'lines', 'level', 'pieces'] as const).map(
    (name) => `${words.figures[name]} ${outcome[name]}`,
  );
  if (outcome.hold) figures.push(`${words.hold} ${outcome.hold}`);
  if (outcome.over) figures.push(featWords[language].endings[isWon ? 'finished' : 'block-out']);
  return figures.join('   ');
}
