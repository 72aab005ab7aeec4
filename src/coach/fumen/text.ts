import { fumenProblem } from '../../i18n/problems/fumen.ts';

const MAX_FUMEN_LENGTH = 30_000;

const PREFIX = /[vmd](11[05])@/gi;

/** A fumen cut out of the link or sentence that it came in. */
export interface FoundFumen {
  readonly version: string;
  /** What its data may be, likeliest first. There are several only where white space leaves doubt. */
  readonly readings: readonly string[];
  /** The character outside the alphabet that ends its first word, if any. */
  readonly stray: string | null;
}

/** Every fumen in a text: at least one. */
export function findFumens(text: string): FoundFumen[] {
  if (text.length > MAX_FUMEN_LENGTH) throw fumenProblem.longFumen(MAX_FUMEN_LENGTH);
  const plain = text.replace(/(?:%[\da-f]{2})+/gi, decodeEscapes);
  const prefixes = [...plain.matchAll(PREFIX)];
  if (prefixes.length === 0) {
    const other = /\b[vmd]\d{3}@/i.exec(plain);
    throw other ? fumenProblem.fumenVersion(other[0]) : fumenProblem.notFumen();
  }
  return prefixes.map(({ 0: prefix, 1: version, index }, nth) =>
    cutOut(version, plain.slice(index + prefix.length, prefixes[nth + 1]?.index)),
  );
}

/** Not `decodeURIComponent`, which refuses a whole text for one bad escape. */
function decodeEscapes(escapes: string): string {
  return new URLSearchParams(`text=${escapes}`).get('text') ?? '';
}

function cutOut(version: string, text: string): FoundFumen {
  const rest = text.split(/[&#]/)[0].replaceAll('?', '');
  const [, stray = null, after] = /^[a-z\d+/]*([^a-z\d+/\s])([a-z\d+/])?/i.exec(rest) ?? [];
  const data = rest.split(/[^a-z\d+/\s]/i)[0].trim();
  if (data === '') throw stray ? fumenProblem.fumenCharacter(stray) : fumenProblem.emptyFumen();
  // Punctuation may follow a fumen. With more data straight after it, it is a fault, unless it ends a clause.
  if (stray && after && !/[\])>|，。、；：！？）】」”]/.test(stray)) throw fumenProblem.fumenCharacter(stray);
  return { version, readings: readingsOf(data), stray };
}

/** A space may be a "+" that a query string lost, a wrapped line, or the start of other words. */
function readingsOf(data: string): string[] {
  const lines = data.split(/[\r\n]+/).map((line) => line.trim());
  const readings = [
    lines.join('').replace(/\s/g, '+'),
    data.replace(/\s/g, ''),
    lines[0].replace(/\s/g, '+'),
    data.split(/\s/)[0],
  ];
  return [...new Set(readings)];
}
