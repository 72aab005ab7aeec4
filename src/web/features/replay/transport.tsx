import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GRADES, type Grade } from '../../../coach/grade.ts';
import type { Review } from '../../../coach/review.ts';
import { gameWords } from '../../../i18n/game.ts';
import { viewerWords } from '../../../i18n/viewer.ts';
import { formatTime } from '../../../present/figures.ts';
import type { Playback } from '../../../replay/playback.ts';
import { SPEEDS } from '../../../replay/playhead.ts';
import { TRANSPORT_KEYS } from '../../../session/transport.ts';
import { useLookingAway } from '../../game/input/seats.ts';
import { KeyList } from '../../game/key-list.tsx';
import { useServices } from '../../services/context.ts';
import { useKeys } from '../../ui/hooks.ts';
import { IconButton, PAUSE, PLAY } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import gradesStyles from './review/grades.module.css';
import styles from './transport.module.css';

const PREVIOUS = 'M6 6v12M18 6l-8 6 8 6z';
const NEXT = 'M18 6v12M6 6l8 6-8 6z';

interface Props {
  readonly playback: Playback;
  /** The playback's time, kept up to date each frame. */
  readonly time: ReadonlySignal<number>;
  /** The times to mark on the seek bar. */
  readonly marks: readonly number[];
  /** What the review makes of each placement, once there is one. */
  readonly grades?: Review['marks'];
  /** Called after the player has changed the playback. */
  readonly onChange: () => void;
  readonly children?: ComponentChildren;
}

/** The controls of a recording, as buttons and as keys. */
export function Transport(props: Props): JSX.Element {
  const { keyboard } = useServices();
  const { playback, onChange, children } = props;
  const words = say(viewerWords);
  const act = (code: string): void => {
    TRANSPORT_KEYS[code](playback, performance.now());
    onChange();
  };
  useKeys((event) => {
    const isOurs = event.code in TRANSPORT_KEYS && !(event.code === 'Space' && keyboard.isOnControl(event));
    if (isOurs) act(event.code);
    return isOurs;
  });
  // A hidden tab gets no frames, and would come back to find the game over.
  useLookingAway(() => document.hidden && playback.playing && act('Space'), playback);
  const setSpeed = (index: number): void => {
    playback.speed = SPEEDS[index];
    onChange();
  };
  return (
    <div class={styles.transport}>
      <SeekBar {...props} />
      <div class="row">
        <IconButton path={PREVIOUS} label={words.previousPiece} onClick={() => act('Comma')} />
        <IconButton
          path={playback.playing ? PAUSE : PLAY}
          label={playback.playing ? words.pause : words.play}
          onClick={() => act('Space')}
        />
        <IconButton path={NEXT} label={words.nextPiece} onClick={() => act('Period')} />
        <select
          class="input"
          aria-label={words.speed}
          onChange={({ currentTarget }) => {
            setSpeed(currentTarget.selectedIndex);
            // With the focus, the list would take Space and the arrows for itself.
            currentTarget.blur();
          }}
        >
          {SPEEDS.map((speed) => (
            <option selected={speed === playback.speed}>{speed}×</option>
          ))}
        </select>
      </div>
      {children}
    </div>
  );
}

function SeekBar({ playback, time, marks, grades, onChange }: Props): JSX.Element {
  const end = Math.max(1, playback.end);
  const at = Math.max(0, time.value);
  const text = `${formatTime(at, 0)} / ${formatTime(end, 0)}`;
  // A long game has thousands of marks, and one path draws all of a kind.
  const paths = useMemo(() => {
    const pathOf = (times: readonly number[]): string =>
      times.map((mark) => `M${(mark / end).toFixed(4)} 0v1`).join('');
    const timesOf = (grade: Grade): number[] =>
      (grades ?? []).flatMap((mark) => (mark.grade === grade ? mark.time : []));
    return (
      <>
        <path d={pathOf(marks)} />
        {GRADES.map((grade) => (
          <path class={`${styles.graded} ${gradesStyles.grade}`} data-grade={grade} d={pathOf(timesOf(grade))} />
        ))}
      </>
    );
  }, [marks, grades]);
  const seek = (to: number): void => {
    playback.seek(to);
    onChange();
  };
  return (
    <div class={`slider ${styles.seekBar}`}>
      <div>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {paths}
        </svg>
        <input
          type="range"
          min={0}
          max={end}
          value={at}
          aria-label={say(viewerWords).position}
          aria-valuetext={text}
          style={{ '--filled': `${(at / end) * 100}%` }}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <b aria-hidden="true">{text}</b>
    </div>
  );
}

/** The transport's keys, for a stage's notes. */
export function Shortcuts(): JSX.Element {
  const { play, seek, step, speed } = say(viewerWords).shortcuts;
  const shortcuts = [
    [play, say(gameWords).spaceKey],
    [seek, '←', '→'],
    [step, ',', '.'],
    [speed, '↑', '↓'],
  ] as const;
  return <KeyList shortcuts={shortcuts} />;
}
