import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ACTIONS, BIT } from '../../../engine/action.ts';
import { allows, type Rules } from '../../../engine/rules.ts';
import { isOver } from '../../../engine/state.ts';
import { gameWords } from '../../../i18n/game.ts';
import { viewerWords } from '../../../i18n/viewer.ts';
import { isSolo } from '../../../modes/setup.ts';
import { tableTitle } from '../../../present/hall.ts';
import { setupTitle } from '../../../present/setup-title.ts';
import { makeLink } from '../../../records/links/replay.ts';
import { tableOf } from '../../../records/table.ts';
import type { Playback } from '../../../replay/playback.ts';
import { playingThrough, type Replay } from '../../../replay/replay.ts';
import { runWithoutBlocking } from '../../../replay/steps.ts';
import { Session } from '../../../session/session.ts';
import { ACTION_ICONS } from '../../game/input/touch/icons.ts';
import { Boards } from '../../game/match/boards.tsx';
import { downloadReplay } from '../../game/replay-file.ts';
import { linkTo } from '../../platform/router.ts';
import { useAllServices } from '../../services/context.ts';
import { newGame } from '../../services/games.ts';
import { Button } from '../../ui/button.tsx';
import { useCopy } from '../../ui/clipboard.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Caption } from './caption.tsx';
import styles from './replay.module.css';
import { useReview } from './review/use-review.ts';
import { Shortcuts, Transport } from './transport.tsx';

const DOWNLOAD = 'M12 4v11M7 11l5 5 5-5M5 20h14';
const LINK = 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11';

/** A longer game would keep a processor busy for long, so it gets its marks only from a review that is asked for. */
const MOST_PIECES_MARKED = 1000;

/** Chromium opens no longer address. */
const LONGEST_LINK = 2_000_000;

async function replayLink(replay: Replay): Promise<string> {
  const link = linkTo(`replay/${await makeLink(replay)}`);
  if (link.length > LONGEST_LINK) throw new Error(say(viewerWords).tooLongForLink);
  return link;
}

export function Viewer({ id, playback }: { readonly id: string; readonly playback: Playback }): JSX.Element {
  const { games, replays, router } = useAllServices();
  const copyText = useCopy();
  const words = say(viewerWords);
  const { replay } = playback;
  const { setup } = replay;
  const { data: entry } = useQuery({ queryKey: ['records', 'credit', id], queryFn: () => replays.credit(id) });
  const table = useMemo(() => tableOf(setup), [setup]);
  const marks = useMemo(() => playback.marks, [playback]);
  const { review: found } = useReview({ id, replay, seat: 0 }, replay.result.pieces <= MOST_PIECES_MARKED);

  // A running frame changes only these two signals. Anything that the player does draws the whole screen again.
  const time = useSignal(playback.time);
  const held = useSignal(0);
  const [, setDrawn] = useState({});
  const follow = (): void => {
    time.value = playback.time;
    held.value = isOver(playback.game) ? 0 : playback.game.keys.held;
  };
  const redraw = (): void => {
    follow();
    setDrawn({});
  };

  const { roundResult } = playback;
  const onFrame = (): void => (playback.playing && playback.roundResult === roundResult ? follow() : redraw());

  const keepPlace = (): void => router.saveState({ time: playback.time });
  const review = (): void => {
    keepPlace();
    router.go(`review/${id}`);
  };
  const playOn = async (): Promise<void> => {
    const soFar = { setup: { ...setup, assisted: true }, logs: playback.played };
    const session = new Session(await runWithoutBlocking(playingThrough(soFar)), performance.now());
    session.resume(performance.now());
    keepPlace();
    games.show(newGame(session, { kind: 'solo' }));
  };
  const solo = isSolo(setup);
  const title = table.mode === 'challenge' ? setupTitle(setup, language.value) : tableTitle(table, language.value);
  const actions = (
    <>
      <Button onClick={review}>{words.review}</Button>
      {solo && <IconButton path={LINK} label={words.copyLink} onClick={() => copyText(replayLink(replay))} />}
      <IconButton path={DOWNLOAD} label={words.download} onClick={() => downloadReplay(replay, entry?.name)} />
    </>
  );
  return (
    <Page title={title} back={solo ? 'hall' : 'hall/history'} actions={actions} isFull>
      <Caption entry={entry} replay={replay} />
      <div class={styles.viewer}>
        <Boards
          feed={playback}
          isRunning={playback.playing}
          isStopped={replay.result.winner === null && playback.time >= playback.end}
          isQuiet={playback.speed > 2}
          notes={(seat) => (seat > 0 || setup.seats.length !== 2 ? <Shortcuts /> : null)}
          onFrame={onFrame}
        />
        <Transport playback={playback} time={time} marks={marks} grades={found?.marks} onChange={redraw}>
          {solo && (
            <>
              <HeldKeys rules={setup.rules} held={held} />
              <Button disabled={isOver(playback.game)} onClick={playOn}>
                {words.playOn}
              </Button>
            </>
          )}
        </Transport>
      </div>
    </Page>
  );
}

function HeldKeys({ rules, held }: { readonly rules: Rules; readonly held: ReadonlySignal<number> }): JSX.Element {
  const { controls } = say(gameWords);
  return (
    <ul class={styles.heldKeys} aria-label={say(viewerWords).keys}>
      {ACTIONS.filter((action) => allows(rules, action)).map((action) => (
        <li aria-current={(held.value & BIT[action]) !== 0} title={controls[action]}>
          <Icon path={ACTION_ICONS[action]} />
          <span class="unseen">{controls[action]}</span>
        </li>
      ))}
    </ul>
  );
}
