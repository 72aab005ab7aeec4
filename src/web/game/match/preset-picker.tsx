import type { JSX } from 'preact';
import { roomWords } from '../../../i18n/room.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { BATTLE_PRESETS, type BattlePreset } from '../../../modes/versus.ts';
import { Choices } from '../../ui/choices.tsx';
import { say } from '../../ui/language.ts';
import styles from './seat-form.module.css';

interface Props {
  readonly preset: BattlePreset;
  /** Left out for a player who may only read what holds. */
  readonly onChange?: (preset: BattlePreset) => void;
}

/** The presets of a battle, and what the chosen one does. */
export function PresetPicker({ preset, onChange }: Props): JSX.Element {
  const { presets } = say(versusWords);
  const options = BATTLE_PRESETS.map((each) => [each, presets[each].title] as const);
  return (
    <div class={styles.presets}>
      {onChange ? (
        <Choices label={say(roomWords).options.preset} value={preset} {...{ options, onChange }} />
      ) : (
        <b>{presets[preset].title}</b>
      )}
      <p class="quiet">{presets[preset].pitch}</p>
    </div>
  );
}
