import type { Rules } from '../../../engine/rules.ts';
import { controlOf, keysFor } from '../../../play/keys.ts';
import type { SessionStatus } from '../../../play/session.ts';
import { isOnControl } from '../../input/keyboard.ts';
import { labelOf } from '../../input/layout.ts';
import { settings } from '../../state.ts';

export type Command = 'resume' | 'retry' | 'quit';

/** The classics name these keys by their letters, so they follow the letter and not the place. */
export const CLASSIC_LETTERS = { resume: 'C', retry: 'S', quit: 'Q' } as const;

export function hasClassicKeys(rules: Rules): boolean {
  return rules.keys !== null && !settings.value.keysEverywhere;
}

/** What a key that the game did not take asks of the play screen. */
export function commandFor(event: KeyboardEvent, rules: Rules, status: SessionStatus): Command | null {
  const control = controlOf(keysFor(rules, settings.peek()), event.code);
  const isClassic = hasClassicKeys(rules);
  const isLetter = (command: Command): boolean => !control && labelOf(event.code) === CLASSIC_LETTERS[command];
  const isEnter = event.key === 'Enter' && !isOnControl(event);
  if (status === 'playing' || status === 'resuming') return isClassic && isLetter('quit') ? 'quit' : null;
  if (control === 'retry') return 'retry';
  if (isLetter('quit')) return 'quit';
  if (status === 'paused') return control === 'pause' || isEnter || (isClassic && isLetter('resume')) ? 'resume' : null;
  if (isEnter || (isClassic && isLetter('retry'))) return 'retry';
  return event.code === 'Escape' ? 'quit' : null;
}

/** The key to show for a command. */
export function keyFor(command: Command, rules: Rules, status: SessionStatus): string | undefined {
  const isClassic = hasClassicKeys(rules) && (command !== 'retry' || status === 'over');
  if (isClassic || command === 'quit') return CLASSIC_LETTERS[command];
  const [code] = keysFor(rules, settings.value)[command === 'resume' ? 'pause' : 'retry'];
  return code && labelOf(code);
}
