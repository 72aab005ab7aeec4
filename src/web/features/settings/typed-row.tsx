import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { settingsWords } from '../../../i18n/settings.ts';
import type { RangeSetting } from '../../../present/setting-rows.ts';
import { useServices } from '../../services/context.ts';
import { FormRow, Slider } from '../../ui/fields.tsx';
import { say } from '../../ui/language.ts';
import styles from './settings.module.css';

/** A slider whose value can also be typed. A text that is refused stays, with the reason, until it is mended. */
export function TypedRow({ row }: { readonly row: RangeSetting }): JSX.Element {
  const { settings } = useServices();
  const [draft, setDraft] = useState<{ text: string; over: string; refusal?: string } | null>(null);
  // A change from elsewhere, such as the slider or Reset, replaces what was typed.
  const { text = row.text, refusal } = draft?.over === row.text ? draft : {};
  function enter(typed: string): void {
    const change = (typed.trim() && row.typed?.(typed)) || {};
    setDraft(typeof change === 'string' ? { text: typed, over: row.text, refusal: change } : null);
    if (typeof change !== 'string') settings.change(change);
  }
  return (
    <FormRow label={row.label} help={row.help}>
      <span class="slider">
        <Slider {...row} onChange={(to) => settings.change(row.set(to))} />
        <input
          class={`input ${styles.typed}`}
          value={text}
          maxLength={20}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="done"
          aria-label={say(settingsWords).typeIn(row.label)}
          aria-invalid={refusal !== undefined}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, over: row.text })}
          onChange={({ currentTarget }) => enter(currentTarget.value)}
        />
      </span>
      {refusal && (
        <small class={styles.typedRefusal} role="alert">
          {refusal}
        </small>
      )}
    </FormRow>
  );
}
