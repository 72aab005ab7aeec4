import fc from 'fast-check';
import { OTHER_LETTERS, PIECES } from '../../src/engine/piece.ts';
import { InputError } from '../../src/i18n/problem.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { PARTS } from '../../src/rules/parts.ts';
import { RulesSchema } from '../../src/rules/schema.ts';

const bound = (schema, type) => schema.pipe.find((action) => action.type === type).requirement;

/** Values that a schema accepts, often at its bounds. Read from the schema, so a new kind is covered at once. */
function valuesOf(schema) {
  const entries = () =>
    Object.fromEntries(
      Object.entries(schema.entries)
        // A nudge or a weight for a piece that the set lacks is an error.
        .filter(([key]) => !OTHER_LETTERS.includes(key))
        .map(([key, entry]) => [key, valuesOf(entry)]),
    );
  switch (schema.type) {
    case 'number': {
      const [min, max] = [bound(schema, 'min_value'), bound(schema, 'max_value')];
      return fc.oneof(
        fc.constantFrom(min, max),
        fc.integer({ min, max }),
        fc.integer({ min, max: Math.min(max, min + 8) }),
      );
    }
    case 'string':
      return fc.stringMatching(/^[A-Z]{4}$/);
    case 'boolean':
      return fc.boolean();
    case 'literal':
      return fc.constant(schema.literal);
    case 'picklist':
      return fc.constantFrom(...schema.options);
    case 'variant':
      return fc.oneof(...schema.options.map(valuesOf));
    case 'nullable':
      return fc.option(valuesOf(schema.wrapped));
    case 'optional':
      return valuesOf(schema.wrapped);
    case 'strict_tuple':
      return fc.tuple(...schema.items.map(valuesOf));
    case 'strict_object':
      return fc.record(entries(), { noNullPrototype: true });
    case 'array': {
      const [minLength, maxLength] = [bound(schema, 'min_length'), Math.min(4, bound(schema, 'max_length'))];
      const selector = (item) => (Array.isArray(item) ? item[0] : item);
      const items = fc.uniqueArray(valuesOf(schema.item), { minLength, maxLength, selector });
      return items.map((list) => list.toSorted((a, b) => a[0] - b[0]));
    }
    default:
      throw new Error(`no values for a schema of type ${schema.type}`);
  }
}

/** Any piece may have any built-in state of any piece. */
const anyState = fc.constantFrom(...Object.values(BUILT_IN).flatMap(({ shapes }) => Object.values(shapes).flat()));
const anyStates = fc.oneof(...[1, 2, 4].map((length) => fc.array(anyState, { minLength: length, maxLength: length })));
const someOf = (keys, values) =>
  fc.record(Object.fromEntries(keys.map((key) => [key, values(key)])), { requiredKeys: [], noNullPrototype: true });
const someKeysOf = (schema) => someOf(Object.keys(schema.entries), (key) => valuesOf(schema.entries[key]));

const offset = fc.oneof({ weight: 9, arbitrary: fc.integer({ min: -2, max: 2 }) }, fc.integer({ min: -7, max: 7 }));
const statesOfSize = (size) => {
  const cells = fc.uniqueArray(fc.tuple(offset, offset).map(String), { minLength: size, maxLength: size });
  return fc.oneof(
    ...[1, 2, 4].map((length) =>
      fc.array(
        cells.map((all) => all.join(' ')),
        { minLength: length, maxLength: length },
      ),
    ),
  );
};
/** Pieces of one to eight cells anywhere, added to the seven or in their place. */
export const otherShapes = someOf(['I', 'T', 'S', 'A', 'Y'], () =>
  fc.option(fc.integer({ min: 1, max: 8 }).chain(statesOfSize)),
);

function changesTo(part) {
  const schema = RulesSchema.entries[part];
  if (part === 'shapes')
    return fc.oneof(
      someOf(PIECES, () => anyStates),
      otherShapes,
    );
  if (part === 'colors') return someOf(['I', 'A'], () => fc.constantFrom('#d04a2f', '#ABC'));
  if (part === 'start') return fc.constantFrom([], ['X.........', 'XX..XXXXXX']);
  return schema.type === 'strict_object' ? someKeysOf(schema) : valuesOf(schema);
}

/** The rules, less the parts that would not work with the rest. */
export function withoutClashes(file) {
  for (;;) {
    try {
      return resolveRules(file);
    } catch (error) {
      const blamed = error instanceof InputError && /^\w+/.exec(error.message)[0];
      const part = [blamed, 'shapes', 'field', 'spawn'].find((candidate) => candidate in file);
      if (!blamed || !part) throw error;
      delete file[part];
    }
  }
}

const anyName = fc.constantFrom(...RULE_NAMES);

/** Valid rule sets: a built-in one with random parts borrowed or made up. */
export const anyRules = fc
  .tuple(
    anyName,
    someOf(PARTS, (part) => fc.oneof({ weight: 3, arbitrary: changesTo(part) }, anyName)),
  )
  .map(([base, changes]) => withoutClashes({ extends: base, ...changes }));
