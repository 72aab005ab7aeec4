import { parseReplay } from '../replay/format.ts';
import { REPLAY_LIMITS } from '../replay/limits.ts';
import type { Replay } from '../replay/replay.ts';
import { parseJson } from '../rules/validate.ts';
import { within } from '../words/problem.ts';
import { readTextFile } from './files.ts';

export function loadReplayFile(path: string): Replay {
  return within(path, () => parseReplay(parseJson(readTextFile(path, REPLAY_LIMITS.megabytes))));
}
