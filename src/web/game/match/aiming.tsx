import type { JSX } from 'preact';
import { roomWords } from '../../../i18n/room.ts';
import { STRATEGIES } from '../../../match/targets.ts';
import { useServices } from '../../services/context.ts';
import { KeyHint } from '../../ui/button.tsx';
import { useKeys } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import styles from './boards.module.css';

/** Whom the player's next attack will go to, and who aims at the player. */
export interface Aim {
  readonly target: number | null;
  readonly aimedAtBy: readonly number[];
}

/** The three strategies, by key and by tap. They take no focus, so the game's keys never press them. */
export function StrategySwitch(): JSX.Element {
  const { games } = useServices();
  const words = say(roomWords);
  useKeys(({ code }) => {
    const picked = STRATEGIES.find((_, index) => code === `Digit${index + 1}`);
    if (picked) games.strategy.value = picked;
    return picked !== undefined;
  });
  return (
    <fieldset class={styles.strategies} aria-label={words.target}>
      {STRATEGIES.map((each, index) => (
        <button
          type="button"
          aria-pressed={each === games.strategy.value}
          onPointerDown={(event) => {
            event.preventDefault();
            // A second finger makes no click.
            games.strategy.value = each;
          }}
          onClick={() => {
            games.strategy.value = each;
          }}
        >
          <KeyHint label={String(index + 1)} />
          {words.strategies[each]}
        </button>
      ))}
    </fieldset>
  );
}
