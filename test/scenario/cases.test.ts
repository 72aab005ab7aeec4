import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { parseScenarios } from '../../src/scenario/file.ts';
import { outcomeOf, runScenario } from '../../src/scenario/run.ts';

const rulesOf = (given) => (typeof given === 'string' ? BUILT_IN[given] : resolveRules(given));

// The expected results in test/cases come from a separate model of the rules, not from this engine.
describe.each([...RULE_NAMES, 'pieces'])('%s', (name) => {
  const text = readFileSync(new URL(`../cases/${name}.json`, import.meta.url), 'utf8');
  const cases = JSON.parse(text);
  test.each(parseScenarios(cases).map((scenario, index) => [cases[index].name, scenario, cases[index].expect]))(
    '%s',
    (_, scenario, expected) => expect(outcomeOf(runScenario(rulesOf(scenario.rules), scenario))).toEqual(expected),
  );
});
