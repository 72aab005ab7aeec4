import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { classes } from '../../ui/classes.ts';
import type { Look } from '../board/look.ts';
import { type Cues, cuesOf, type ExtrasProps } from './cues.ts';
import styles from './extras.module.css';
import { FightList } from './fight.tsx';
import { TallyList } from './tally-list.tsx';

// The parts of a stage that a game can start without.

export { Overlay } from '../effects/overlay.tsx';

/** What stands beside the field: the names of feats, and the rule set's own counts. */
export function Extras({ display, feed, look }: ExtrasProps): JSX.Element {
  const cues = cuesOf(display);
  useLayoutEffect(() => cues.reset(), [feed]);
  return (
    <>
      <Feat cues={cues} look={look} isRoofed={feed.game.rules.field.peek < 3} />
      <FightList cues={cues} />
      <TallyList cues={cues} look={look} shapes={feed.game.shapes} />
    </>
  );
}

interface FeatProps {
  readonly cues: Cues;
  readonly look: Look;
  /** Whether the field shows too few rows above its top for a line of words. */
  readonly isRoofed: boolean;
}

function Feat({ cues, look: { palette }, isRoofed }: FeatProps): JSX.Element {
  const news = cues.news.value;
  const forget = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) cues.news.value = null;
  };
  const colour = news?.piece ? (palette.falling ?? palette.cells[news.piece]) : palette.text;
  return (
    <div class={classes(styles.feat, cues.isStackHigh && styles.high, isRoofed && styles.roofed)} data-part="feat">
      {news && (
        <p
          key={news}
          style={{ '--weight': news.weight, '--combo': Math.min(10, news.combo), '--piece': colour }}
          onAnimationEnd={forget}
        >
          {news.lines.map(([role, text]) => (
            <strong data-line={role}>{text}</strong>
          ))}
        </p>
      )}
    </div>
  );
}
