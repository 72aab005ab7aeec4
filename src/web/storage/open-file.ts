import { EXPORT_FORMAT, EXPORT_MEGABYTES } from '../../records/export-file.ts';
import { parseReplay } from '../../replay/format.ts';
import { REPLAY_LIMITS } from '../../replay/limits.ts';
import { checkMatchResult, isMatchJson, parseMatchReplay } from '../../replay/match.ts';
import { checkResult } from '../../replay/replay.ts';
import { RULE_FILE_HEADER } from '../../rules/file.ts';
import { parseJson } from '../../rules/validate.ts';
import { InputError } from '../../words/problem.ts';
import { dataProblem } from '../../words/problems/data.ts';
import { go, route } from '../router.ts';
import { makeLink } from './link.ts';
import { holdReplay } from './opened.ts';

/** A replay of up to this many inputs goes into the address, where it outlasts a reload. */
const MOST_LINKED_INPUTS = 20_000;

/** Opens a file that was dropped or picked, by what it says that it is. */
export async function openDroppedFile(file: File): Promise<void> {
  try {
    await open(file);
  } catch (error) {
    throw error instanceof InputError ? error.at(file.name) : error;
  }
}

async function open(file: File): Promise<void> {
  // Only an export may be huge, and it says so in its first line.
  const isExport = (await file.slice(0, 200).text()).includes(EXPORT_FORMAT);
  const megabytes = isExport ? EXPORT_MEGABYTES : REPLAY_LIMITS.megabytes;
  if (file.size > megabytes * 1_000_000) throw dataProblem.tooLarge(`${megabytes} MB`);
  const json = parseJson(await file.text());
  const { format } = Object(json) as { format?: unknown };
  if (format === EXPORT_FORMAT) {
    if (route.peek().name !== 'hall') go('hall');
    await (await import('./backup.ts')).importEverything(json);
  } else if (format === undefined || format === RULE_FILE_HEADER.format) {
    // Only a rule file may leave its format unsaid.
    await (await import('../screens/workshop/import.ts')).openDroppedRules(file);
  } else if (isMatchJson(json)) {
    go(`replay/${holdReplay(checkMatchResult(parseMatchReplay(json)))}`);
  } else {
    const replay = checkResult(parseReplay(json));
    go(`replay/${replay.inputs.length > MOST_LINKED_INPUTS ? holdReplay(replay) : await makeLink(replay)}`);
  }
}
