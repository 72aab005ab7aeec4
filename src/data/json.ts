import { checkValueCount, MAX_JSON_DEPTH, MAX_JSON_VALUES } from './validate.ts';

/**
 * JSON that a person may have typed or edited. It may have comments and trailing commas, and no key twice.
 * The reader for those loads only when the text is not plain, sound JSON.
 */
export async function parseTypedJson(text: string, mostValues = MAX_JSON_VALUES): Promise<unknown> {
  const value = parsePlainJson(text, mostValues);
  return value === undefined ? (await import('./jsonc.ts')).parseJsonc(text, mostValues) : value;
}

/** The value, or `undefined` if the text needs a closer reading. */
export function parsePlainJson(text: string, mostValues = MAX_JSON_VALUES): unknown {
  checkValueCount(text, mostValues);
  try {
    const keys = countKeys(text);
    if (keys === null) return undefined;
    const value: unknown = JSON.parse(text);
    // Of two like keys `JSON.parse` drops one, so the value then has fewer than the text.
    return countKeys(JSON.stringify(value)) === keys ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Each key has one colon outside the strings. `null` if the text is nested too deeply. */
function countKeys(text: string): number | null {
  let keys = 0;
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ':') keys++;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > MAX_JSON_DEPTH) return null;
  }
  return keys;
}
