import { useEffect } from 'preact/hooks';
import { useDevices } from '../context.ts';
import type { SoundName } from '../sound/effects.ts';

const heard = new WeakSet<object>();

/** Plays a game's closing sound once, however often the player comes back to its result. */
export function useFanfare(game: object, sound: SoundName | false): void {
  const devices = useDevices();
  useEffect(() => {
    if (!sound || heard.has(game)) return;
    heard.add(game);
    devices.playSound(sound);
  }, [game, sound]);
}
