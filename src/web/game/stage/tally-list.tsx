import type { JSX } from 'preact';
import type { Shape, Shapes } from '../../../engine/piece.ts';
import { tallyWords } from '../../../i18n/tally.ts';
import { LONG_DROUGHT } from '../../../present/tallies.ts';
import { classes } from '../../ui/classes.ts';
import { say } from '../../ui/language.ts';
import type { Look } from '../board/look.ts';
import type { Cues } from './cues.ts';
import styles from './extras.module.css';
import stageStyles from './stage.module.css';

interface Props {
  readonly cues: Cues;
  readonly look: Look;
  readonly shapes: Shapes;
}

/** The counts that a rule set's players keep an eye on. Those that have no room drop out, whole. */
export function TallyList({ cues, look, shapes }: Props): JSX.Element | null {
  const tallies = cues.tallies.value;
  if (!tallies) return null;
  const { figures, pieces, sections } = tallies;
  const words = say(tallyWords);
  return (
    <div class={styles.tally} data-part="tally">
      {figures.map(([name, text]) => (
        <p class={classes(styles.tallyFigure, name === 'drought' && Number(text) >= LONG_DROUGHT && styles.long)}>
          <span class={`${stageStyles.label} ${styles.longName}`}>{words.names[name]}</span>
          <span class={`${stageStyles.label} ${styles.short}`}>{words.short[name]}</span>
          <b data-tally={name}>{text}</b>
        </p>
      ))}
      {pieces.map(([piece, count]) => (
        <p class={styles.tallyPiece}>
          <svg viewBox="0 0 4 2" role="img" aria-label={piece}>
            <path d={outlineOf(shapes[piece][0])} fill={look.palette.cells[piece]} />
          </svg>
          <b data-tally={piece}>{count}</b>
        </p>
      ))}
      {sections.length > 0 && <p class={`${stageStyles.label} ${styles.longName}`}>{words.sections}</p>}
      {sections.map(([name, time]) => (
        <p class={styles.tallySection}>
          <span class={stageStyles.label}>{name}</span>
          <b data-tally={name}>{time}</b>
        </p>
      ))}
    </div>
  );
}

/** A shape as a path in the middle of a box of 4 × 2. One that stands upright is laid down. */
function outlineOf({ cells, left, right, top, bottom }: Shape): string {
  const isUpright = top - bottom > right - left;
  const squares = cells.map(([x, y]) => {
    const [across, up] = [x - (left + right) / 2, y - (top + bottom) / 2];
    return `M${1.55 + (isUpright ? up : across)} ${0.55 + (isUpright ? across : -up)}h.9v.9h-.9z`;
  });
  return squares.join('');
}
