import { applyEdits, modify, type ParseErrorCode, printParseErrorCode, stripComments, visit } from 'jsonc-parser';
import type { Place } from '../i18n/facts.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { jsonProblem } from '../i18n/problems/json.ts';
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from './validate.ts';

// JSON with comments and trailing commas. Import this file late: `parseTypedJson` does.

export function parseJsonc(text: string, mostValues = MAX_JSON_VALUES): unknown {
  // The tokens go to `JSON.parse`, for which "__proto__" is a key like any other.
  const tokens: string[] = [];
  const keysByDepth: Set<string>[] = [];
  const copy = (offset: number, length: number): void => void tokens.push(text.slice(offset, offset + length));
  // A quote in a comment hides values from `checkValueCount`.
  let values = 0;
  const copyValue = (offset: number, length: number): void => {
    if (++values > mostValues) throw dataProblem.tooManyValues(mostValues);
    copy(offset, length);
  };
  const open = (offset: number, length: number): void => {
    if (keysByDepth.push(new Set()) > MAX_JSON_DEPTH) throw jsonProblem.tooDeep(placeOf(text, offset), MAX_JSON_DEPTH);
    copyValue(offset, length);
  };
  const close = (offset: number, length: number): void => {
    keysByDepth.pop();
    if (tokens.at(-1) === ',') tokens.pop();
    copy(offset, length);
  };
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onSeparator: (_, offset, length) => copy(offset, length),
      onLiteralValue: (_, offset, length) => copyValue(offset, length),
      onObjectProperty(key, offset, length) {
        const keys = keysByDepth[keysByDepth.length - 1];
        if (keys.has(key)) throw jsonProblem.keyTwice(placeOf(text, offset), key);
        keys.add(key);
        copy(offset, length);
      },
      onError(code, offset, length) {
        throw faultAt(text, offset + faultWithin(text.slice(offset, offset + length), code));
      },
    },
    { allowTrailingComma: true },
  );
  return JSON.parse(tokens.join(''));
}

/** The text with the value at this path set or, by `undefined`, removed. Its comments are kept. */
export function withValue(text: string, path: readonly string[], value: unknown): string {
  return applyEdits(text, modify(text, [...path], value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
}

/** The text with these top-level keys set. */
export function withValues(text: string, values: object): string {
  return Object.entries(values).reduce((now, [key, value]) => withValue(now, [key], value), text);
}

export function hasComments(text: string): boolean {
  return stripComments(text) !== text;
}

const ESCAPE_OR_FAULT = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|(\\|[^ -\uffff])/g;

/** The parser names a whole token, though the fault may be inside it or at its end. */
function faultWithin(token: string, code: ParseErrorCode): number {
  const name = printParseErrorCode(code);
  if (name.startsWith('UnexpectedEnd')) return token.length;
  if (!name.startsWith('Invalid') || !token.startsWith('"')) return 0;
  for (const match of token.matchAll(ESCAPE_OR_FAULT)) if (match[1]) return match.index;
  return 0;
}

function faultAt(text: string, offset: number): Error {
  if (text.trim() === '') return jsonProblem.noJson();
  const [found] = text.slice(offset, offset + 2);
  if (found === undefined) return jsonProblem.endsEarly(placeOf(text, Math.min(offset, text.length)));
  // UTF-16 with no byte order mark decodes as UTF-8, with a zero beside each letter.
  if (found === '\0' && offset < 2 && /[^\0]/.test(text)) return dataProblem.notUtf8();
  return jsonProblem.strayCharacter(placeOf(text, offset), found);
}

/** As an editor counts: from 1, and by characters. */
function placeOf(text: string, offset: number): Place {
  const lineEnds = /\r\n?|\n/g;
  const before = text.slice(0, offset);
  const place = { line: 1, column: 1 };
  let start = 0;
  for (; lineEnds.test(before); start = lineEnds.lastIndex) place.line++;
  for (const _ of before.slice(start)) place.column++;
  return place;
}
