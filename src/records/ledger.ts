import * as v from 'valibot';
import { checkFormat, isFromNewerVersion, parseJson, validate, wholeNumber } from '../rules/validate.ts';
import { type Entry, parseEntry } from './entry.ts';
import { topTens } from './standing.ts';

// The command's list of games: a header, then one entry a line, so that damage spoils only its own line.
// The entries of the top tens come first, and showing the hall of fame parses no others.

const FORMAT = 'fangkuai-ledger';
const VERSION = 1;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const HeaderSchema = v.object({ games: count, leaders: count });

export interface Ledger {
  readonly entries: Entry[];
  /** The lines that could not be read. */
  readonly damaged: string[];
}

export function makeLedger(entries: readonly Entry[]): string {
  const leaders = new Set(topTens(entries).flatMap((topTen) => topTen.entries));
  const header = { format: FORMAT, version: VERSION, games: entries.length, leaders: leaders.size };
  const lines = [header, ...leaders, ...entries.filter((entry) => !leaders.has(entry))];
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** With `'leaders'`, it may leave out the entries that are in no top ten. */
export function parseLedger(text: string, wanted: 'all' | 'leaders'): Ledger {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const header = parseHeader(lines[0] ?? '');
  const rest = lines.slice(header ? 1 : 0);
  const canStopEarly = wanted === 'leaders' && header?.games === rest.length;
  const ledger: Ledger = { entries: [], damaged: [] };
  for (const line of canStopEarly ? rest.slice(0, header.leaders) : rest) {
    try {
      ledger.entries.push(parseEntry(parseJson(line)));
    } catch {
      ledger.damaged.push(line);
    }
  }
  return ledger;
}

function parseHeader(line: string): v.InferOutput<typeof HeaderSchema> | null {
  try {
    const json = parseJson(line);
    checkFormat(json, FORMAT, VERSION);
    return validate(HeaderSchema, json);
  } catch (error) {
    if (isFromNewerVersion(error)) throw error;
    return null;
  }
}
