import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchPlayback } from '../../../replay/match-playback.ts';
import { gameWords } from '../../../words/game.ts';
import { versusWords } from '../../../words/versus.ts';
import { viewerWords } from '../../../words/viewer.ts';
import { Arena } from '../../match/arena.tsx';
import { downloadMatch } from '../../match/download.ts';
import { go } from '../../router.ts';
import { say } from '../../state.ts';
import { IconButton } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { Shortcuts, Transport } from './transport.tsx';
import { DOWNLOAD, REVIEW } from './viewer.tsx';

export function MatchViewer({ id, playback }: { readonly id: string; readonly playback: MatchPlayback }): JSX.Element {
  const words = say(viewerWords);
  const { replay } = playback;
  const time = useSignal(playback.time);
  const [, setDrawn] = useState({});
  const { outcome } = playback.match.round;
  const redraw = (): void => {
    time.value = playback.time;
    setDrawn({});
  };
  const follow = (): void => {
    time.value = playback.time;
    if (!playback.playing || playback.match.round.outcome !== outcome) redraw();
  };
  const actions = (
    <>
      <IconButton path={REVIEW} label={words.review} onClick={() => go(`review/${id}`)} />
      <IconButton path={DOWNLOAD} label={words.download} onClick={() => downloadMatch(replay)} />
    </>
  );
  const title = `${say(gameWords).modes.versus} · ${say(versusWords).firstTo(replay.setup.firstTo)}`;
  return (
    <Page title={title} back="versus/match" actions={actions} isFull>
      <div class="viewer">
        <Arena
          source={playback}
          opponent={replay.opponent}
          isRunning={playback.playing}
          isQuiet={playback.speed > 2}
          notes={[null, <Shortcuts />]}
          onFrame={follow}
        />
        <Transport playback={playback} time={time} marks={playback.roundStarts} onChange={redraw} />
      </div>
    </Page>
  );
}
