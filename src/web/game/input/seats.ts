import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Action } from '../../../engine/action.ts';
import type { Bindings, Control } from '../../../records/settings.ts';
import { useLatest } from '../../ui/hooks.ts';
import { useDevices } from '../context.ts';
import type { SeatControls } from './keyboard.ts';

const AWAY = ['blur', 'gamepaddisconnected'];

interface SeatOptions {
  /** Where the moves go. The seats are made anew when it changes. */
  readonly board: { input(action: Action, down: boolean, at: number, seat: number): void };
  /** By seat, for the seats that people play here. */
  readonly keys: readonly (Bindings | undefined)[];
  readonly isActive: boolean;
  /** Told of every press, Pause and Retry included. */
  onPress(control: Control, at: number): void;
}

/** Seats for any kind of board: a game's, a room's or an exercise's. */
export function useSeats({ board, keys, isActive, onPress }: SeatOptions): readonly (SeatControls | undefined)[] {
  const { keyboard } = useDevices();
  const latest = useLatest(onPress);
  const seatOf = (keys: Bindings, seat: number): SeatControls => ({
    keys,
    control(control, down, at) {
      if (control !== 'pause' && control !== 'retry') board.input(control, down, at, seat);
      if (down) latest.current(control, at);
    },
  });
  const seats = useMemo(() => keys.map((own, seat) => own && seatOf(own, seat)), [board, JSON.stringify(keys)]);
  useLayoutEffect(() => {
    for (const seat of seats) if (seat && isActive) keyboard.pressHeldDirections(seat);
  }, [isActive]);
  return seats;
}

/** Gives a seat the keyboard and gamepads while it is not `null`. */
export function useInputFor(seat: SeatControls | null): void {
  const { seats } = useDevices();
  useLayoutEffect(() => {
    if (!seat) return undefined;
    seats.value = [...seats.peek(), seat];
    return () => {
      seats.value = seats.peek().filter((other) => other !== seat);
    };
  }, [seat]);
}

/** Calls `leave` when the player looks away: another window or tab, a locked phone, or a gamepad unplugged. */
export function useLookingAway(leave: () => void, subject: unknown): void {
  useLayoutEffect(() => {
    const ifHidden = (): void => void (document.hidden && leave());
    ifHidden();
    for (const type of AWAY) addEventListener(type, leave);
    document.addEventListener('visibilitychange', ifHidden);
    return () => {
      for (const type of AWAY) removeEventListener(type, leave);
      document.removeEventListener('visibilitychange', ifHidden);
    };
  }, [subject]);
}
