import type { JSX, TargetedEvent, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { Commands } from '../../../session/commands.ts';
import type { Session } from '../../../session/session.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { say } from '../../ui/language.ts';
import { useDevices } from '../context.ts';
import { NameInput } from '../players/name-field.tsx';
import { useAskOnce } from '../players/use-ask-once.ts';
import styles from './result.module.css';
import { LATE_MOVES_MS } from './screen.tsx';

/** Safari sends the key that ends a composition after its end, and marks it only by this code. */
const INPUT_METHOD_KEY = 229;

/**
 * It does not take the focus, so one key still retries. A capital, or a letter that is no command, starts the name.
 * Leaving the field keeps the name as Enter does, and Esc takes back what was typed.
 */
export function NameForm({ session }: { readonly session: Session }): JSX.Element | null {
  const { players, settings } = useAllServices();
  const devices = useDevices();
  const words = say(hallPageWords);
  const input = useRef<HTMLInputElement>(null);
  const asks = useAskOnce(players.current.value.id, 'name');
  useLayoutEffect(() => {
    if (!asks) return undefined;
    let lastMoveAt = performance.now();
    const startTyping = (event: KeyboardEvent): void => {
      const { key, code, shiftKey, timeStamp } = event;
      const isLetter = /^\p{L}$/u.test(key) && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (!isLetter || event.repeat || settings.peek().name || event.target === input.current) return;
      const commands = new Commands(session, settings.peek(), devices.keyboard.labelOf);
      if (commands.isMove(code) && timeStamp - lastMoveAt < LATE_MOVES_MS) lastMoveAt = timeStamp;
      else if (shiftKey || !commands.of(code)) {
        event.stopPropagation();
        input.current?.focus();
      }
    };
    addEventListener('keydown', startTyping, true);
    return () => removeEventListener('keydown', startTyping, true);
  }, [session]);

  const leave = (event: TargetedEvent<HTMLElement>): void => {
    event.preventDefault();
    event.currentTarget.closest<HTMLElement>('[role=dialog]')?.focus();
  };
  const cancel = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (event.key !== 'Escape' || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
    event.currentTarget.value = settings.peek().name;
    leave(event);
  };
  if (!asks) return null;
  return (
    <form class={styles.nameForm} onSubmit={leave}>
      <NameInput
        inputRef={input}
        aria-label={words.yourName}
        placeholder={words.yourName}
        autocomplete="nickname"
        onKeyDown={cancel}
        onChange={(event) => players.rename(event.currentTarget.value)}
      />
      <Button>{settings.value.name ? words.saved : words.save}</Button>
    </form>
  );
}
