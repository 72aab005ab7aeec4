import { kindFromStart, START_BYTES } from '../../data/file-start.ts';
import { parseTypedJson } from '../../data/json.ts';
import { kindOf } from '../../data/kind.ts';
import { decodeText } from '../../data/text.ts';
import type { FileKind } from '../../i18n/facts.ts';
import { withinAsync } from '../../i18n/problem.ts';
import { dataProblem } from '../../i18n/problems/data.ts';
import { isSolo } from '../../modes/setup.ts';
import { EXPORT_FORMAT } from '../../records/export-file.ts';
import { makeLink } from '../../records/links/replay.ts';
import { parsingReplay } from '../../replay/format.ts';
import { REPLAY_LIMITS } from '../../replay/limits.ts';
import { checkResultWithoutBlocking } from '../../replay/replay.ts';
import { runWithoutBlocking } from '../../replay/steps.ts';
import { MAX_RULE_FILE_MB, nameFromFile, resolveRules } from '../../rules/file.ts';
import type { AllServices } from './context.ts';

/** A solo replay of up to this many inputs goes into the address, where it outlasts a reload. */
const MOST_LINKED_INPUTS = 20_000;
const OPENED_HERE: readonly FileKind[] = [EXPORT_FORMAT, 'fangkuai-replay', 'fangkuai-match', 'fangkuai-rules'];

/** Opens a file that was dropped or picked, by what it says that it is, or reports why it cannot. */
export function openFile(services: AllServices, file: File): Promise<void> {
  return withinAsync(file.name, () => open(services, file)).catch(services.notices.report);
}

function checkOpensHere(kind: FileKind | undefined): void {
  if (kind && !OPENED_HERE.includes(kind)) throw dataProblem.notForPage(kind);
}

function checkSize(file: File, megabytes: number): void {
  if (file.size > megabytes * 1_000_000) throw dataProblem.tooLarge(`${megabytes} MB`);
}

async function open(services: AllServices, file: File): Promise<void> {
  const { router, replays } = services;
  const importAll = async (): Promise<void> => {
    if (router.route.peek().name !== 'hall') router.go('hall');
    await (await import('./transfer.ts')).transferOf(services).import(file);
  };
  // Only an export may be huge, and it says so at its start.
  const stated = kindFromStart(await file.slice(0, START_BYTES).arrayBuffer());
  checkOpensHere(stated);
  if (stated === EXPORT_FORMAT) return importAll();

  checkSize(file, REPLAY_LIMITS.megabytes);
  const json = await parseTypedJson(decodeText(await file.arrayBuffer()));
  const kind = kindOf(json);
  checkOpensHere(kind);
  if (kind === EXPORT_FORMAT) return importAll();
  if (kind === undefined || kind === 'fangkuai-rules') {
    checkSize(file, MAX_RULE_FILE_MB);
    services.ruleSets.opened.value = resolveRules(json, nameFromFile(file.name));
    return router.go('workshop');
  }
  const replay = await runWithoutBlocking(parsingReplay(json));
  await checkResultWithoutBlocking(replay);
  const fitsLink = isSolo(replay.setup) && replay.logs[0][0].entries.length <= MOST_LINKED_INPUTS;
  router.go(`replay/${fitsLink ? await makeLink(replay) : replays.hold(replay)}`);
}
