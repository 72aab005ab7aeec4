import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { LETTERS } from '../../src/engine/piece.ts';
import { rulesWords } from '../../src/i18n/rules.ts';
import { RULE_NAMES } from '../../src/rules/built-in.ts';
import { OPTIONAL_PARTS } from '../../src/rules/defaults.ts';
import { RULE_FILE_HEADER } from '../../src/rules/file.ts';
import { kindsOf, PARTS } from '../../src/rules/parts.ts';
import { RulesSchema } from '../../src/rules/schema.ts';
import { STANDARD_ATTACK } from '../../src/rules/sets/attack.ts';
import { ruleFileText } from '../../src/rules/write.ts';

// This test writes rules.schema.json: npx vitest run json-schema --update

/** A part in any of the forms that a file may give it: with keys left out, as a kind, or as a set's name. */
function partSchema(part, complete) {
  const { parts, kinds } = rulesWords.en;
  if (part === 'skin') return { title: parts.skin, ...complete };
  if (part === 'shapes') {
    const properties = Object.fromEntries(
      LETTERS.map((piece) => [piece, { anyOf: [complete.properties[piece], { type: 'null' }] }]),
    );
    return { title: parts.shapes, anyOf: [{ ...complete, properties }, { enum: RULE_NAMES }] };
  }
  const forms = (complete.oneOf ?? complete.anyOf ?? [complete]).map(({ required: _, ...form }) => {
    const kind = form.properties?.kind?.const;
    return kind ? { description: kinds[part][kind].join(': '), ...form } : form;
  });
  return { title: parts[part], anyOf: [...forms, { enum: [...kindsOf(part).keys(), ...RULE_NAMES] }] };
}

function ruleFileSchema() {
  const { shapes, spawn, keys, randomizer, colors } = RulesSchema.entries;
  const definitions = {
    states: shapes.entries.I.wrapped,
    nudge: spawn.entries.nudge.entries.I.wrapped,
    chance: randomizer.options[0].entries.weights.wrapped.entries.I.wrapped,
    copies: randomizer.options[1].entries.weights.wrapped.entries.I.wrapped,
    color: colors.wrapped.entries.I.wrapped,
    keyCodes: keys.wrapped.entries.left.wrapped,
  };
  const { $schema, $defs, properties } = toJsonSchema(RulesSchema, { definitions });
  return {
    $schema,
    title: 'Fangkuai rule file',
    description: 'See docs/rule-files.md. "fangkuai rules FILE" also checks that the parts work together.',
    type: 'object',
    properties: {
      $schema: { type: 'string' },
      format: { const: RULE_FILE_HEADER.format },
      version: { const: RULE_FILE_HEADER.version },
      extends: {
        description: 'A built-in set, or the path of a rule file',
        anyOf: [{ enum: RULE_NAMES }, { type: 'string' }],
      },
      name: properties.name,
      ...Object.fromEntries(PARTS.map((part) => [part, partSchema(part, properties[part])])),
    },
    anyOf: [
      { required: ['extends'] },
      { required: PARTS.filter((part) => !(part in OPTIONAL_PARTS || part in STANDARD_ATTACK)) },
    ],
    additionalProperties: false,
    $defs,
  };
}

test('rules.schema.json is current', async () => {
  await expect(`${ruleFileText(ruleFileSchema())}\n`).toMatchFileSnapshot('../../rules.schema.json');
});
