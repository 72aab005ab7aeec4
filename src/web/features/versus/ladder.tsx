import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { versusWords } from '../../../i18n/versus.ts';
import { LADDER, rungBeaten } from '../../../modes/ladder.ts';
import { rungStrength } from '../../../present/tuning.ts';
import { ladderStore, withBeaten } from '../../../records/ladder.ts';
import { useAllServices, useStored } from '../../services/context.ts';
import type { ActiveGame } from '../../services/games.ts';
import { classes } from '../../ui/classes.ts';
import { language, say } from '../../ui/language.ts';
import styles from './versus.module.css';

interface Props {
  readonly rung: number;
  /** The highest that the player has beaten. */
  readonly beaten: number;
  readonly onChange: (rung: number) => void;
}

/** The chosen opponent, over a staircase of all of them. The staircase is one slider. */
export function Ladder({ rung, beaten, onChange }: Props): JSX.Element {
  const words = say(versusWords).ladder;
  const name = words.names[rung - 1];
  const place = [words.rung(rung, LADDER.length), ...(rung <= beaten ? [words.beaten] : [])].join(' · ');
  return (
    <div class={styles.ladder}>
      <div class={styles.rival}>
        <b lang="zh" aria-hidden="true">
          {versusWords.zh.ladder.names[rung - 1].at(-1)}
        </b>
        <h2>{name}</h2>
        <p class="quiet">{place}</p>
      </div>
      <div class={styles.stairs}>
        {LADDER.map((_, index) => (
          <i
            class={classes(index < beaten && styles.beaten, index + 1 === rung && styles.chosen)}
            style={{ '--step': index + 1 }}
            onPointerDown={() => onChange(index + 1)}
          />
        ))}
        <input
          type="range"
          min={1}
          max={LADDER.length}
          value={rung}
          aria-label={words.title}
          aria-valuetext={`${name}, ${place}`}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="quiet">{rungStrength(rung, language.value)}</p>
    </div>
  );
}

/** Remembers a win on the ladder. */
export function useLadderWin({ session, player }: ActiveGame): void {
  const { players } = useAllServices();
  const progress = useStored(ladderStore);
  const rung = session.status === 'over' ? rungBeaten(session.setup, session.result.winner) : null;
  useLayoutEffect(() => {
    if (rung) progress.update((now) => withBeaten(now, player ?? players.saveCurrent().id, rung));
  }, [rung]);
}
