import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Rules } from '../../../../engine/rules.ts';
import { touchWords } from '../../../../i18n/touch.ts';
import { GESTURES, type Gesture } from '../../../../records/settings.ts';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/icon.tsx';
import { say } from '../../../ui/language.ts';
import styles from './hint.module.css';
import { GESTURE_ICONS } from './icons.ts';

function textFor(gesture: Gesture, { turns, hold, hardDrop }: Rules): string | null {
  const words = say(touchWords);
  if (gesture === 'flick-up' && !hold) return null;
  if (gesture === 'flick-down' && !hardDrop) return words.flickToSink;
  if (gesture === 'tap' && turns.length === 0) return null;
  if (gesture === 'tap' && turns.includes('cw') && turns.includes('ccw')) return words.tapEitherSide;
  return words.gestures[gesture];
}

/** The gestures that these rules have. */
export function GestureList({ rules, footnote }: { readonly rules: Rules; readonly footnote?: string }): JSX.Element {
  const gestures = GESTURES.filter((gesture) => textFor(gesture, rules));
  return (
    <ul class={styles.gestureList}>
      {gestures.map((gesture) => (
        <li key={gesture}>
          <Icon path={GESTURE_ICONS[gesture]} />
          {textFor(gesture, rules)}
        </li>
      ))}
      {footnote && <li class="quiet">{footnote}</li>}
    </ul>
  );
}

/** What a first game needs comes first. */
const TEACHING_ORDER: readonly Gesture[] = ['move', 'tap', 'flick-down', 'flick-up', 'down'];

interface Props {
  readonly rules: Rules;
  readonly learned: readonly Gesture[];
  readonly feed: { readonly waitsForMove?: boolean };
}

/** One gesture that the player has yet to make, shown by a moving fingertip. Making it brings the next. */
export function NextGesture({ rules, learned, feed }: Props): JSX.Element | null {
  const words = say(touchWords);
  const [isClockWaiting, setClockWaiting] = useState(false);
  // A key or a gamepad starts the clock too.
  useLayoutEffect(() => {
    let request = 0;
    const watch = (): void => {
      setClockWaiting(feed.waitsForMove === true);
      if (feed.waitsForMove) request = requestAnimationFrame(watch);
    };
    watch();
    return () => cancelAnimationFrame(request);
  }, [feed]);
  const gestures = TEACHING_ORDER.filter((gesture) => textFor(gesture, rules));
  const next = gestures.find((gesture) => !learned.includes(gesture));
  if (!next) return null;
  return (
    <div key={next} class={classes(styles.nextGesture, isClockWaiting && styles.waiting)} data-gesture={next}>
      <span class={styles.fingertip}>
        <Icon path={GESTURE_ICONS[next]} />
      </span>
      <strong>{textFor(next, rules)}</strong>
      {isClockWaiting && <span>{words.clockWaits}</span>}
      {learned.length === 0 && <small class="quiet">{words.orButtons}</small>}
    </div>
  );
}
