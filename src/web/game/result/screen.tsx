import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { webWords } from '../../../i18n/web.ts';
import type { Bindings } from '../../../records/settings.ts';
import { controlOf } from '../../../session/keys.ts';
import { useKeys } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import parts from './result.module.css';
import styles from './screen.module.css';

/** The last board stays in view for this long. */
const LAST_LOOK_MS = 500;
/** A move that follows another this soon was meant for the game. */
export const LATE_MOVES_MS = 1000;

export type Mood = 'won' | 'lost' | 'plain';

/** Victory, defeat, and a new best. */
export const SEALS = { won: '胜', lost: '负', best: '冠' } as const;

interface Props {
  readonly title: string;
  readonly mood: Mood;
  /** The character on the seal, for a result that has one. */
  readonly seal?: string;
  /** What the game came to. */
  readonly banner: ComponentChildren;
  /** The way out, and then the one main action. */
  readonly actions: ComponentChildren;
  /** The controls that are folded away. */
  readonly more?: ComponentChildren;
  /** A line over the actions. */
  readonly note?: ComponentChildren;
  /** The keys that the game was played with. */
  readonly keys: Bindings;
  /** How much longer the last board must stay in view, whatever the settings. */
  readonly revealMs?: number;
  readonly children: ComponentChildren;
}

/** The frame of every result. It takes the focus and its buttons do not, so a late hard drop presses nothing. */
export function ResultScreen(props: Props): JSX.Element {
  const { title, mood, seal, banner, actions, more, note, keys, revealMs = 0, children } = props;
  const screen = useRef<HTMLDivElement>(null);
  const lastMoveAt = useRef(performance.now());
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => screen.current?.focus(), []);
  useKeys(({ code, isTrusted, timeStamp }) => {
    const control = isTrusted && controlOf(keys, code);
    const isLate =
      !!control && control !== 'pause' && control !== 'retry' && timeStamp - lastMoveAt.current < LATE_MOVES_MS;
    if (isLate) lastMoveAt.current = timeStamp;
    return isLate;
  });

  return (
    <div
      ref={screen}
      class={styles.screen}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      data-outcome={mood}
      style={{ '--wait': `calc(${revealMs}ms + ${LAST_LOOK_MS}ms * var(--motion))` }}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control */}
      <div class={styles.scroller} tabIndex={0}>
        <div class={styles.banner}>
          <div class={styles.lead}>
            {seal && (
              <span class={styles.seal} lang="zh-CN" aria-hidden="true">
                {seal}
              </span>
            )}
            {banner}
          </div>
          <Skyline />
        </div>
        <div class={styles.body}>{children}</div>
      </div>
      <div class={styles.footer}>
        {note}
        {isOpen && <div class={styles.more}>{more}</div>}
        <div class={styles.actions}>
          {more && (
            <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {say(webWords).morePlaces}
            </button>
          )}
          {actions}
        </div>
      </div>
    </div>
  );
}

/** Seven pieces that lie along the foot of the banner, as `x,y` of each cell from the top. */
const PIECES = [
  ['#f2c94c', '0,1 1,1 0,2 1,2'],
  ['#56c2e6', '2,2 3,2 4,2 5,2'],
  ['#74d68a', '6,2 7,2 7,1 8,1'],
  ['#b48cf2', '8,2 9,2 10,2 9,1'],
  ['#f2994a', '11,2 12,2 13,2 13,1'],
  ['#6f9bff', '14,2 15,2 15,1 15,0'],
  ['#ff8a9b', '16,1 17,1 17,2 18,2'],
];

function Skyline(): JSX.Element {
  return (
    <svg class={styles.skyline} aria-hidden="true">
      <pattern id="skyline" viewBox="0 0 20 3" width="240" height="36" patternUnits="userSpaceOnUse">
        {PIECES.map(([colour, cells]) => (
          <path fill={colour} d={cells.replace(/\d+,\d/g, 'M$&m.05.05h.9v.9h-.9z')} />
        ))}
      </pattern>
      <rect width="100%" height="100%" fill="url(#skyline)" />
    </svg>
  );
}

interface AsideProps {
  readonly part: string;
  readonly label: string;
  readonly text?: string;
  readonly badge?: string;
  readonly note?: string;
}

/** At the banner's end: the next target, the rating or the rung. */
export function Aside({ part, label, text, badge, note }: AsideProps): JSX.Element {
  return (
    <p class={parts.aside} aria-live="polite" data-part={part}>
      <span class="quiet">{label}</span>{' '}
      {text && (
        <strong>
          {text} {badge && <b>{badge}</b>}
        </strong>
      )}{' '}
      {note && <span class="quiet">{note}</span>}
    </p>
  );
}

export function Card({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={styles.card}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
