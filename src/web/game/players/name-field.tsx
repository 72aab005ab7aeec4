import type { InputHTMLAttributes, JSX, Ref, TargetedEvent } from 'preact';
import { roomWords } from '../../../i18n/room.ts';
import { cleanName, clipName } from '../../../records/name.ts';
import { useServices } from '../../services/context.ts';
import type { SettingsService } from '../../services/settings.ts';
import { say } from '../../ui/language.ts';
import styles from './name-field.module.css';

export function NameField({ inputRef }: { readonly inputRef: Ref<HTMLInputElement> }): JSX.Element {
  const { settings } = useServices();
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is `NameInput`
    <label class={styles.nameField}>
      {say(roomWords).yourName}
      <NameInput inputRef={inputRef} defaultValue={settings.peek().name} required enterKeyHint="go" />
    </label>
  );
}

/** Keeps the name that was typed. If there is none, it asks for one and returns false. */
export function takeName(settings: SettingsService, input: HTMLInputElement | null): boolean {
  if (!input) return false;
  input.value = cleanName(input.value);
  if (!input.reportValidity()) return false;
  settings.change({ name: input.value });
  return true;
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
