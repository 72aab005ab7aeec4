import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { settingsWords } from '../../../i18n/settings.ts';
import { withKey } from '../../../present/bindings.ts';
import { type Bindings, CONTROLS, type Control } from '../../../records/settings.ts';
import { controlOf } from '../../../session/keys.ts';
import { CLOSE, Icon, PLUS } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import styles from './settings.module.css';

interface Props<Key> {
  readonly bindings: Bindings<Key>;
  readonly labelOf: (key: Key) => string;
  /** What the waiting button says. */
  readonly prompt: string;
  /** Waits for the player's next key or button, and returns a way to stop waiting. */
  readonly capture: (take: (key: Key) => void) => () => void;
  readonly onChange: (bindings: Bindings<Key>) => void;
}

/** Each control with its keys or buttons, to add to and take from. */
export function BindingList<Key>({ bindings, labelOf, prompt, capture, onChange }: Props<Key>): JSX.Element {
  const [waiting, setWaiting] = useState<Control | null>(null);
  /** The latest key that was taken from another control. */
  const [moved, setMoved] = useState<{ key: Key; from: Control; to: Control } | null>(null);
  const words = say(settingsWords);
  const names = say(gameWords).controls;
  const without = (control: Control, key: Key): Key[] => bindings[control].filter((other) => other !== key);

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const cancel = (event: KeyboardEvent): void => {
      if (event.code !== 'Escape') return;
      event.stopImmediatePropagation();
      setWaiting(null);
    };
    addEventListener('keydown', cancel, true);
    const stop = capture((key) => {
      const from = controlOf(bindings, key);
      setMoved(from && from !== waiting ? { key, from, to: waiting } : null);
      onChange(withKey(bindings, waiting, key));
      setWaiting(null);
    });
    return () => {
      removeEventListener('keydown', cancel, true);
      stop();
    };
  }, [waiting, bindings]);

  return (
    <>
      {CONTROLS.map((control) => {
        const hasMoved = moved?.to === control && bindings[control].includes(moved.key);
        return (
          <div data-form-row class={styles.binding} data-control={control}>
            <span class="form-name">
              {names[control]}
              <small aria-live="polite">
                {bindings[control].length === 0 && words.noKey}
                {hasMoved && words.keyMoved(labelOf(moved.key), names[moved.from])}
              </small>
            </span>
            <div class="row">
              {bindings[control].map((key) => (
                <button
                  key={key}
                  type="button"
                  class="button"
                  aria-label={words.removeKey(labelOf(key), names[control])}
                  onClick={({ currentTarget }) => {
                    currentTarget.parentElement?.querySelector<HTMLElement>(':scope > :last-child')?.focus();
                    onChange({ ...bindings, [control]: without(control, key) });
                  }}
                >
                  {labelOf(key)}
                  <Icon path={CLOSE} />
                </button>
              ))}
              <button
                key="add"
                type="button"
                class={waiting === control ? 'button' : 'button square'}
                data-primary={waiting === control || undefined}
                aria-label={waiting === control ? prompt : words.addKey(names[control])}
                onClick={() => setWaiting(waiting === control ? null : control)}
                onBlur={() => setWaiting((now) => (now === control ? null : now))}
              >
                {waiting === control ? prompt : <Icon path={PLUS} />}
              </button>
            </div>
          </div>
        );
      })}
    </>
  );
}
