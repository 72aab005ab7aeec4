import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { currentRound } from '../../../match/match.ts';
import type { Strategy } from '../../../match/targets.ts';
import { aim } from '../../../match/targets.ts';
import { nameOfMode } from '../../../modes/mode.ts';
import { nextMatchText } from '../../../present/match-figures.ts';
import type { Bindings } from '../../../records/settings.ts';
import { exitPath } from '../../../session/purpose.ts';
import type { Session } from '../../../session/session.ts';
import { nextMatchSetup, seatBots } from '../../../session/versus.ts';
import type { Aim } from '../../game/match/aiming.tsx';
import { Boards } from '../../game/match/boards.tsx';
import { FirstKeys } from '../../game/match/first-keys.tsx';
import { PausePanel } from '../../game/panels.tsx';
import styles from '../../game/play.module.css';
import { LocalMatchResult } from '../../game/result/match-result.tsx';
import { useSession } from '../../game/stage/use-session.ts';
import { useCommands } from '../../game/use-commands.ts';
import { startWorker } from '../../services/computer.ts';
import { useServices } from '../../services/context.ts';
import type { ActiveGame } from '../../services/games.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton, PAUSE } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { useLadderWin } from './ladder.tsx';

/** No key retries: R lies among the left player's keys. */
const COMMANDS = { pause: ['Escape', 'KeyP'], retry: [] };

/** Two players' keys on one keyboard. */
// biome-ignore format: a table
const SHARED_KEYBOARD: readonly Bindings[] = [
  { left: ['KeyA'], right: ['KeyD'], down: ['KeyS'], drop: ['KeyW'],
    cw: ['KeyG'], ccw: ['KeyF'], flip: ['KeyT'], hold: ['KeyH'], ...COMMANDS },
  { left: ['ArrowLeft'], right: ['ArrowRight'], down: ['ArrowDown'], drop: ['ArrowUp'],
    cw: ['Period'], ccw: ['Comma'], flip: ['KeyL'], hold: ['Slash'], ...COMMANDS },
];

export default function MatchScreen({ game }: { readonly game: ActiveGame }): JSX.Element {
  const { games, notices, router, ruleSets, settings } = useServices();
  const { session, purpose } = game;
  const { setup, failure } = session;
  const words = say(gameWords);
  const own = say(versusWords);
  const isShared = setup.seats.filter(({ bot }) => bot === null).length > 1;
  // A slip must not end a match, so in play the retry key only pauses.
  const onPress = (control: string): void => void (control === 'retry' && pause());
  const { status, beat, seats, stage, pause, resume } = useSession(session, onPress, isShared ? SHARED_KEYBOARD : []);
  const { isRunning, onFrame } = stage;
  useLadderWin(game);
  useEffect(() => void (failure && notices.report(failure)), [failure]);
  // The computer thinks only while its match is on the screen.
  useLayoutEffect(() => {
    seatBots(session, startWorker);
    return () => session.stop();
  }, [session]);
  const retry = (): void =>
    void games.play(nextMatchSetup(session, settings.peek(), ruleSets.all.peek()), purpose, game);
  const actions = { pause, resume, retry, quit: () => router.go(exitPath(purpose), 'up') };
  const commands = useCommands(session, actions, isShared ? SHARED_KEYBOARD[0] : undefined);

  return (
    <main class={styles.play} data-status={status}>
      <h1 class="unseen">{words.modes[nameOfMode(setup.mode)]}</h1>
      <Boards
        {...{ isRunning, beat, onFrame }}
        feed={session}
        aim={isShared ? undefined : () => aimFirstSeat(session, games.strategy.peek())}
        seats={seats.map((seat) => seat && (isRunning ? seat : null))}
        notes={(seat) =>
          seats[seat] ? (
            <FirstKeys
              rules={setup.rules}
              keys={seats[seat].keys}
              hasPlayedRound={session.results.length > 0}
              areLent={isShared}
            />
          ) : null
        }
        isVeiled={status === 'paused' || status === 'resuming'}
      />
      {isRunning && <IconButton path={PAUSE} label={words.controls.pause} onClick={pause} />}
      {status === 'paused' && <PausePanel commands={commands} />}
      {status === 'over' && (
        <LocalMatchResult
          game={game}
          actions={
            <>
              <Button hint={commands.keyFor('quit')} onClick={() => commands.run('quit')}>
                {words.quit}
              </Button>
              <Button isPrimary hint="Enter" onClick={() => commands.run('retry')}>
                {nextMatchText(setup, session.result.winner, own)}
              </Button>
            </>
          }
        />
      )}
    </main>
  );
}

/** Points the player at a target by the strategy that they have picked. */
function aimFirstSeat({ match }: Session, strategy: Strategy): Aim {
  const round = currentRound(match);
  const { players } = round;
  players[0].strategy = strategy;
  aim(round, 0);
  return { target: players[0].target, aimedAtBy: [...players.keys()].filter((seat) => players[seat].target === 0) };
}
