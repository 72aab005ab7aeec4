import type { GameWords } from '../../i18n/game.ts';
import { type Bindings, CONTROLS } from '../../records/settings.ts';
import { keyLabel } from '../../session/keys.ts';
import type { Hint } from '../screen/widgets.ts';

export function labelOf(code: string, words: GameWords): string {
  return code === 'Space' ? words.spaceKey : keyLabel(code);
}

/** Each control that has a key, with the first of its keys. */
export function keyHints(keys: Bindings, words: GameWords): Hint[] {
  return CONTROLS.filter((control) => keys[control].length > 0).map((control) => [
    labelOf(keys[control][0], words),
    words.controls[control],
  ]);
}
