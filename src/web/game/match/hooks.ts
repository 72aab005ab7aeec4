import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { everyFrame } from '../../platform/frames.ts';
import { useLatest } from '../../ui/hooks.ts';
import { useDevices } from '../context.ts';

/** How often places and targets are read again. */
const REFRESH_MS = 200;

/** Calls `onFrame` every frame, and renders again a few times a second. */
export function useFrames(isRunning: boolean, onFrame: () => void): void {
  const [, setBeat] = useState(0);
  const latest = useLatest(onFrame);
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    return everyFrame((now) => {
      setBeat(Math.floor(now / REFRESH_MS));
      latest.current();
    });
  }, [isRunning]);
}

/** Whether `isOn` has been true for a while. */
export function useDelayed(isOn: boolean, ms: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    setLasted(false);
    const timer = isOn ? setTimeout(setLasted, ms, true) : undefined;
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn && hasLasted;
}

/** Sounds a win as it comes. The last board standing has no event of its own for that. */
export function useWinSound(hasWon: boolean): void {
  const devices = useDevices();
  const had = useRef(hasWon);
  useLayoutEffect(() => {
    if (hasWon && !had.current) devices.playSound('won');
    had.current = hasWon;
  }, [hasWon]);
}
