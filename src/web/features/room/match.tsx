import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { roomWords } from '../../../i18n/room.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { webWords } from '../../../i18n/web.ts';
import type { OnlineRound } from '../../../net/online-round.ts';
import {
  canCallBack,
  delayText,
  endingText,
  hasFreeSeat,
  outcomeText,
  roomStatus,
  roomWarning,
} from '../../../present/room.ts';
import { keysFor } from '../../../session/keys.ts';
import { exitPath } from '../../../session/purpose.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { Boards } from '../../game/match/boards.tsx';
import { FirstKeys } from '../../game/match/first-keys.tsx';
import { Panel } from '../../game/panels.tsx';
import playStyles from '../../game/play.module.css';
import { MatchResult, Rating } from '../../game/result/match-result.tsx';
import { ReplayLinks } from '../../game/result/recorded-game.tsx';
import { useFeatureState, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { useKeys } from '../../ui/hooks.ts';
import { IconButton, MENU } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import { PhrasePicker, ReadyButton, type RoomProps, Status, Talk } from './parts.tsx';
import styles from './room.module.css';
import { RoomState } from './state.ts';
import { useOwnSeat } from './use-own-seat.ts';

/** A projector has nobody at its keys, and goes back to the lobby's QR code by itself. */
const SPECTATOR_RESULT_MS = 10_000;

interface Props extends RoomProps {
  readonly round: OnlineRound;
}

/** A room's match, for a player or a spectator, and then its result. */
export function RoomMatch(props: Props): JSX.Element {
  const { settings } = useServices();
  const { connection, round } = props;
  const { client } = connection;
  const { isPlaying } = client;
  const { rules } = round.setup;
  const words = say(roomWords);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [beat, setBeat] = useState(0);
  // Before the paint, or it would close a menu that a quick key has just opened.
  useLayoutEffect(() => setMenuOpen(false), [round, isPlaying]);
  const seat = useOwnSeat(client, rules, isPlaying && !isMenuOpen && round.seat !== null, () => setMenuOpen(true));
  const keys = keysFor(rules, settings.value);
  useKeys(({ code }) => {
    const isToggle = isPlaying && (code === 'Escape' || keys.pause.includes(code));
    if (isToggle) setMenuOpen(!isMenuOpen);
    return isToggle;
  });
  const status = isPlaying ? roomStatus(client, performance.now(), language.value) : '';
  const isWarning = roomWarning(client, language.value) !== '';
  return (
    <main class={playStyles.play} data-unpausable data-status={isPlaying ? 'playing' : 'over'}>
      <h1 class="unseen">{words.named(client.code)}</h1>
      <Boards
        key={round.setup.seed}
        feed={round}
        isRunning={isPlaying}
        isStopped={client.outcome?.winner === null}
        seats={round.members.map((_, each) => (each === round.seat ? seat : undefined))}
        notes={(each) =>
          each === round.seat ? <FirstKeys {...{ rules, keys }} hasPlayedRound={round.results.length > 0} /> : null
        }
        noteOf={(each) =>
          client.members.some(({ id, isAway }) => isAway && id === round.members[each])
            ? words.states.away
            : delayText(client, round.members[each], language.value)
        }
        aim={isPlaying ? () => round : undefined}
        beat={isPlaying ? beat : 0}
        onFrame={() => setBeat(round.countdownBeat(performance.now()))}
      />
      <p class={classes(styles.matchStatus, isWarning && styles.warning)} role="status">
        {status}
        {status &&
          !isWarning &&
          (canCallBack(client) ? <ReadyButton {...props} text={words.ready} /> : <b>{words.named(client.code)}</b>)}
      </p>
      {isPlaying && <IconButton path={MENU} label={words.menu} onClick={() => setMenuOpen(!isMenuOpen)} />}
      {isPlaying && isMenuOpen && <Menu {...props} onClose={() => setMenuOpen(false)} />}
      {!isPlaying && <Result {...props} />}
      <Talk {...props} />
    </main>
  );
}

function Menu({ connection, round, onClose }: Props & { readonly onClose: () => void }): JSX.Element {
  const { keyboard, router } = useServices();
  const { client } = connection;
  const words = say(roomWords);
  const { places } = say(webWords);
  const isWatching = client.me?.isWatching;
  // A gamepad's Start arrives as an Enter that nobody typed.
  useKeys((event) => {
    const closes = event.key === 'Enter' && !(event.isTrusted && keyboard.isOnControl(event));
    if (closes) onClose();
    return closes;
  });
  const room = useFeatureState(RoomState);
  const leave = (): void => {
    router.go(exitPath({ kind: 'room', code: client.code }), 'up');
    room.leave();
  };
  return (
    <Panel title={words.named(client.code)}>
      <p class="quiet">{words.noPause}</p>
      <Button isPrimary hint="Esc" onClick={onClose}>
        {say(gameWords).resume}
      </Button>
      <PhrasePicker connection={connection} />
      <div class="pair">
        <ScreenLink to="help">{places.help}</ScreenLink>
        <ScreenLink to="settings">{places.settings}</ScreenLink>
      </div>
      <div class="row">
        {round.seat === null && !client.tournament && (
          <Button disabled={isWatching && !hasFreeSeat(client)} onClick={() => client.send('watch', !isWatching)}>
            {isWatching ? words.play : words.watch}
          </Button>
        )}
        {client.isOwner && <Button onClick={() => client.send('stop', null)}>{words.stop}</Button>}
        <Button onClick={leave}>{words.leave}</Button>
      </div>
    </Panel>
  );
}

function Result(props: Props): JSX.Element {
  const { connection, round } = props;
  const { client } = connection;
  const words = say(roomWords);
  const room = useFeatureState(RoomState);
  const close = (): void => room.closeResult(round);
  const ending = endingText(client, language.value);
  useKeys(({ code }) => {
    if (code === 'Escape') close();
    return code === 'Escape';
  });
  useEffect(() => {
    const timer = round.seat === null && !client.tournament ? setTimeout(close, SPECTATOR_RESULT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [round]);
  return (
    <MatchResult
      feed={round}
      title={outcomeText(client, language.value)}
      winner={client.outcome?.winner ?? null}
      own={round.seat}
      stake={round.seat !== null && <Rating rating={client.report?.rating ?? null} />}
      details={ending && <p>{ending}</p>}
      note={!client.tournament && <Status {...props} />}
      actions={
        client.tournament ? (
          <ScreenLink to={`tournament/${client.tournament}`} isPrimary>
            {words.toTournament}
          </ScreenLink>
        ) : (
          <Onward {...props} onClose={close} />
        )
      }
      more={
        <>
          {round.seat !== null && <ReplayLinks id={room.replayId.value ?? undefined} />}
          <PhrasePicker connection={connection} />
        </>
      }
    />
  );
}

/** The ways from a result to the room's next match. */
function Onward({ onClose, ...props }: Props & { onClose(): void }): JSX.Element {
  const {
    connection: { client },
    round,
  } = props;
  const words = say(roomWords);
  return (
    <>
      <Button hint="Esc" onClick={onClose}>
        {words.lobby}
      </Button>
      {client.me?.isWatching ? (
        <Button disabled={!hasFreeSeat(client)} onClick={() => client.send('watch', false)}>
          {words.play}
        </Button>
      ) : (
        <ReadyButton {...props} text={round.seat === null ? words.ready : say(versusWords).rematch} />
      )}
    </>
  );
}
