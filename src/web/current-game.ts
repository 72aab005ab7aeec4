import { signal } from '@preact/signals';
import { type Choice, setupFor } from '../play/choice.ts';
import { Session } from '../play/session.ts';
import { go } from './router.ts';
import { settings } from './state.ts';

/** The game that the play screen shows. It outlives a visit to the settings or the help. */
export const currentSession = signal<Session | null>(null);

/** What a retry plays. `null` for a session that came from elsewhere, such as a save. */
export const currentChoice = signal<Choice | null>(null);

export function playSession(session: Session, choice: Choice | null = null): void {
  currentChoice.value = choice;
  currentSession.value = session;
  go('play');
}

export function playChoice(choice: Choice): void {
  playSession(new Session(setupFor(choice, settings.peek()), performance.now()), choice);
}
