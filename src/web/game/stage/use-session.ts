import { useLayoutEffect, useState } from 'preact/hooks';
import type { Bindings, Control } from '../../../records/settings.ts';
import { keysFor } from '../../../session/keys.ts';
import type { Session, SessionStatus } from '../../../session/session.ts';
import { useServices } from '../../services/context.ts';
import type { SeatControls } from '../input/keyboard.ts';
import { useLookingAway, useSeats } from '../input/seats.ts';

export interface SessionControls {
  readonly status: SessionStatus;
  /** The countdown's number, or 0. */
  readonly beat: number;
  /** By seat, for the seats that people play. */
  readonly seats: readonly (SeatControls | undefined)[];
  /** Spread these into the first seat's `Stage`. */
  readonly stage: {
    readonly feed: Session;
    readonly isRunning: boolean;
    readonly seat: SeatControls | null;
    onFrame(): void;
  };
  pause(): void;
  resume(countdown?: number): void;
}

/**
 * Seats people at a session, which pauses when they look away or the screen closes. A seat with no `ownKeys` gets
 * those of the settings.
 */
export function useSession(
  session: Session,
  onPress: (control: Control) => void,
  ownKeys: readonly Bindings[] = [],
): SessionControls {
  const { settings } = useServices();
  const [, setShown] = useState('');
  const refresh = (): void =>
    setShown(`${session.status} ${session.countdownBeat(performance.now())} ${session.roundResult !== null}`);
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

  const { setup, status } = session;
  const isRunning = status === 'playing' || status === 'resuming';
  const seats = useSeats({
    board: session,
    keys: setup.seats.map(({ bot }, seat) =>
      bot === null ? (ownKeys[seat] ?? keysFor(setup.rules, settings.value)) : undefined,
    ),
    isActive: isRunning,
    onPress(control, at) {
      if (control === 'pause') pause(at);
      onPress(control);
    },
  });
  return {
    status,
    beat: isRunning ? session.countdownBeat(performance.now()) : 0,
    seats,
    stage: { feed: session, isRunning, seat: (isRunning && seats[0]) || null, onFrame: refresh },
    pause: () => pause(),
    resume,
  };
}
