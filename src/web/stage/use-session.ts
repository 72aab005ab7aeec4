import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { keysFor } from '../../play/keys.ts';
import type { Session, SessionStatus } from '../../play/session.ts';
import type { Control } from '../../records/settings.ts';
import type { Seat } from '../input/seats.ts';
import { settings } from '../state.ts';

const AWAY = ['blur', 'gamepaddisconnected'];

/** Calls `leave` when the player looks away: another window or tab, a locked phone, or a gamepad unplugged. */
export function useLookingAway(leave: () => void, subject: unknown): void {
  useLayoutEffect(() => {
    const ifHidden = (): void => void (document.hidden && leave());
    for (const type of AWAY) addEventListener(type, leave);
    document.addEventListener('visibilitychange', ifHidden);
    return () => {
      for (const type of AWAY) removeEventListener(type, leave);
      document.removeEventListener('visibilitychange', ifHidden);
    };
  }, [subject]);
}

export interface SessionControls {
  readonly status: SessionStatus;
  /** The countdown's number, or 0. */
  readonly beat: number;
  /** Spread these into the `Stage`. */
  readonly stage: {
    readonly feed: Session;
    readonly isRunning: boolean;
    readonly seat: Seat | null;
    onFrame(): void;
  };
  pause(): void;
  resume(countdown?: number): void;
}

type Clocked = Pick<Session, 'status' | 'countdownBeat' | 'pause' | 'resume'>;

export interface ClockControls extends Pick<SessionControls, 'status' | 'beat' | 'resume'> {
  readonly isRunning: boolean;
  /** Draws the screen again if the status or the countdown has changed. Call it each frame. */
  refresh(): void;
  pause(at?: number): void;
}

/** Follows the clock of a game or a match, which pauses when the player looks away or the screen closes. */
export function useClock(session: Clocked): ClockControls {
  const [, setShown] = useState('');
  const refresh = (): void => setShown(`${session.status} ${session.countdownBeat(performance.now())}`);
  const pause = (at = performance.now()): void => {
    if (session.status === 'playing' || session.status === 'resuming') session.pause(at);
    refresh();
  };
  const resume = (countdown?: number): void => {
    session.resume(performance.now(), countdown);
    refresh();
  };
  useLookingAway(() => pause(), session);
  useLayoutEffect(() => {
    refresh();
    return () => pause();
  }, [session]);

  const { status } = session;
  const isRunning = status === 'playing' || status === 'resuming';
  return { status, beat: isRunning ? session.countdownBeat(performance.now()) : 0, isRunning, refresh, pause, resume };
}

/** Seats the player at a session. */
export function useSession(session: Session, onPress: (control: Control) => void): SessionControls {
  const { status, beat, isRunning, refresh, pause, resume } = useClock(session);
  const { keys, keysEverywhere } = settings.value;
  const seat = useMemo<Seat>(
    () => ({
      keys: keysFor(session.setup.rules, settings.peek()),
      control(control, down, at) {
        if (control !== 'pause' && control !== 'retry') session.input(control, down, at);
        if (down && control === 'pause') pause(at);
        if (down) onPress(control);
      },
    }),
    [session, keys, keysEverywhere],
  );
  return {
    status,
    beat,
    stage: { feed: session, isRunning, seat: isRunning ? seat : null, onFrame: refresh },
    pause: () => pause(),
    resume,
  };
}
