import { winsOf } from '../../modes/match.ts';
import { type MatchReplay, matchReplayText } from '../../replay/match.ts';
import { download } from '../ui/share.ts';

export function downloadMatch(replay: MatchReplay): void {
  download(`fangkuai-match-${winsOf({ results: replay.result.rounds }).join('-')}.json`, matchReplayText(replay));
}
