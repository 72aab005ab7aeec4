import type { JSX } from 'preact';
import { versusWords } from '../../../i18n/versus.ts';
import { classes } from '../../ui/classes.ts';
import { say } from '../../ui/language.ts';
import type { Cues } from './cues.ts';
import styles from './fight.module.css';

/** Beside the field: a spike's total, the back-to-back count, and the round's clock. */
export function FightList({ cues }: { readonly cues: Cues }): JSX.Element | null {
  const fight = cues.fight.value;
  if (!fight) return null;
  const { spike, backToBacks, isCharged, clock, growth } = fight;
  const words = say(versusWords).fight;
  return (
    <div class={styles.fight} data-part="fight">
      {spike > 0 && (
        <b key={`spike ${spike}`} class={styles.spike}>
          {words.spike(spike)}
        </b>
      )}
      {backToBacks > 0 && (
        <b key={backToBacks} class={classes(styles.run, isCharged && styles.charged)}>
          {words.backToBack(backToBacks)}
        </b>
      )}
      {clock && (
        <p key="clock" class={styles.clock} title={words.clock}>
          <time>{clock}</time>
          {growth && <b>{growth}</b>}
        </p>
      )}
    </div>
  );
}

/** The rows on their way, as a bar on the field's wall: solid red for those that are due, and hollow amber for the rest. */
export function GarbageMeter({ cues, height }: { readonly cues: Cues; readonly height: number }): JSX.Element | null {
  const fight = cues.fight.value;
  if (!fight) return null;
  const { incoming, ready, isLethal } = fight;
  const words = say(versusWords);
  const style = { '--rows': Math.min(incoming, height), '--ready': Math.min(ready, height) };
  return (
    <div class={styles.incoming} data-incoming={incoming} style={style}>
      <i class={styles.waiting} />
      <i class={styles.ready} />
      {incoming > 0 && (
        <b class={classes(styles.count, ready > 0 && styles.due)} title={words.incoming(incoming)}>
          {incoming}
        </b>
      )}
      {isLethal && (
        <p class={styles.lethal}>
          <b>{words.fight.lethal}</b>
        </p>
      )}
    </div>
  );
}
