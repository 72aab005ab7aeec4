import type { InputHTMLAttributes, JSX, Ref, TargetedEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { playerWords } from '../../../i18n/players.ts';
import { roomWords } from '../../../i18n/room.ts';
import { webWords } from '../../../i18n/web.ts';
import { entryName } from '../../../present/hall.ts';
import { cleanName, clipName, isSameName } from '../../../records/name.ts';
import { isToAsk } from '../../../records/players.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './name-field.module.css';

interface NameField {
  /** The field, and the question that may follow it. */
  readonly field: JSX.Element;
  focus(): void;
  /** Runs `act` once the name in the field is the current player's. A name that is not theirs yet is asked about. */
  withName(act: () => void): void;
}

/** With `mayBeBlank`, a player who has passed over the question of their name goes on without one. */
export function useNameField({ label = say(roomWords).yourName, mayBeBlank = false } = {}): NameField {
  const { players } = useAllServices();
  const input = useRef<HTMLInputElement>(null);
  const [asking, setAsking] = useState<{ readonly name: string; act(): void } | null>(null);
  const player = players.current.value;
  const withName = (act: () => void): void => {
    if (!input.current) return;
    const name = cleanName(input.current.value);
    input.current.value = name;
    if (!input.current.reportValidity()) return;
    const isFirstName = player.name === '' && !players.all.peek().some((other) => isSameName(other.name, name));
    if (isFirstName || isSameName(name, player.name)) {
      players.rename(name);
      act();
    } else setAsking({ name, act });
  };
  const onDone = (isAnswered: boolean): void => {
    setAsking(null);
    if (isAnswered) asking?.act();
  };
  const field = (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is `NameInput` */}
      <label class={styles.nameField}>
        {label}
        <NameInput
          key={player.id + player.name}
          inputRef={input}
          defaultValue={player.name}
          required={!(mayBeBlank && player.name === '' && !isToAsk(player, 'name'))}
          enterKeyHint="go"
        />
      </label>
      {asking && <WhoDialog name={asking.name} onDone={onDone} />}
    </>
  );
  return { field, withName, focus: () => input.current?.focus() };
}

/** Names never decide who someone is, so the person at the device says. */
function WhoDialog({ name, onDone }: { readonly name: string; onDone(isAnswered: boolean): void }): JSX.Element {
  const { players } = useAllServices();
  const words = say(playerWords);
  const { name: old, slip } = players.current.peek();
  const answer = (change: () => void) => (): void => {
    change();
    onDone(true);
  };
  return (
    <Dialog title={words.whoIs(name)} onClose={() => onDone(false)}>
      <div class={styles.answers}>
        {players.choices
          .filter((owner) => isSameName(owner.name, name))
          .map((owner) => (
            <Button onClick={answer(() => players.switchTo(owner.player))}>
              {words.known(entryName(owner, language.value))}
            </Button>
          ))}
        <Button onClick={answer(() => players.add(name))}>{words.another}</Button>
        {slip !== 'pupil' && (
          <Button onClick={answer(() => players.rename(name))}>{old ? words.renamed(old) : words.named}</Button>
        )}
        <Button onClick={() => onDone(false)}>{say(webWords).cancel}</Button>
      </div>
    </Dialog>
  );
}

/** `maxLength` would count 𠮷 as two. What an input method is still spelling out is left alone. */
function clip(event: TargetedEvent<HTMLInputElement>): void {
  const input = event.currentTarget;
  const clipped = clipName(input.value);
  if (clipped !== input.value && !(event instanceof InputEvent && event.isComposing)) input.value = clipped;
}

type Props = InputHTMLAttributes<HTMLInputElement> & { readonly inputRef?: Ref<HTMLInputElement> };

export function NameInput({ inputRef, ...props }: Props): JSX.Element {
  return <input ref={inputRef} class="input" name="name" autocomplete="off" onInput={clip} {...props} />;
}
