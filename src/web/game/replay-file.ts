import { isSolo } from '../../modes/setup.ts';
import { entryFigure } from '../../present/hall.ts';
import { tableOf } from '../../records/table.ts';
import { replayText } from '../../replay/format.ts';
import type { Replay } from '../../replay/replay.ts';
import { download } from '../platform/files.ts';

/** Saves it as `NAME-fangkuai-MODE-RESULT.json`, since the replay itself does not say who played. */
export function downloadReplay(replay: Replay, player = ''): void {
  const table = tableOf(replay.setup);
  const figure = entryFigure({ table, result: replay.result });
  const game = `fangkuai-${isSolo(replay.setup) ? table.mode : 'match'}-${figure}`
    .replace(/\W+/g, '-')
    .replace(/-$/, '');
  // No file's name can have these.
  const name = player.replace(/[\\/:*?"<>|]/g, '_');
  download(`${name && `${name}-`}${game}.json`, replayText(replay));
}
