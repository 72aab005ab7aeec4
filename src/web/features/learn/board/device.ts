import type { Device } from '../../../../coach/device.ts';
import { gesturesFor, keyboardFor } from '../../../../coach/device.ts';
import type { Rules } from '../../../../engine/rules.ts';
import { keysFor } from '../../../../session/keys.ts';
import { useServices } from '../../../services/context.ts';

/** Gives what the player has in hand for a rule set. A turn that has no key is one that they cannot make. */
export function useDeviceFor(): (rules: Rules) => Device {
  const { media, settings } = useServices();
  return (rules) => {
    if (media.isTouch.value) return settings.value.touch === 'gestures' ? gesturesFor(rules) : keyboardFor(rules);
    const keys = keysFor(rules, settings.value);
    return { drags: false, turns: rules.turns.filter((turn) => keys[turn].length > 0) };
  };
}
