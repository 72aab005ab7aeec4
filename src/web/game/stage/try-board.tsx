import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Rules } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { webWords } from '../../../i18n/web.ts';
import { createMatch } from '../../../match/match.ts';
import { setupFor } from '../../../session/selection.ts';
import { Session } from '../../../session/session.ts';
import { useServices } from '../../services/context.ts';
import { classes } from '../../ui/classes.ts';
import { IconButton, PAUSE } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { Stage, type StageProps } from './stage.tsx';
import styles from './try-board.module.css';
import { useSession } from './use-session.ts';

interface Props extends Pick<StageProps, 'figures'> {
  readonly rules: Rules;
  /** For a small box, where the prompt must make way for the figures. */
  readonly isCompact?: boolean;
}

/** A small game to try rules and handling on. It plays while it has the focus, and keeps no record. */
export function TryBoard({ rules, isCompact, figures = () => [] }: Props): JSX.Element {
  const { media, settings } = useServices();
  const [round, setRound] = useState(0);
  const [isFocused, setFocused] = useState(false);
  const { handling, ghost, gravity } = settings.value;
  const session = useMemo(() => {
    const setup = setupFor({ rules, mode: 'marathon', seed: null }, settings.peek());
    return new Session(createMatch(setup), 0);
  }, [rules, handling, ghost, gravity, round]);
  const again = (): void => setRound((count) => count + 1);
  const { status, stage, pause, resume } = useSession(session, (control) => control === 'retry' && again());
  useEffect(() => (isFocused ? resume(0) : pause()), [session, isFocused]);
  useEffect(() => void (status === 'over' && again()), [status]);
  // A finger on a live board cannot scroll, and moves no focus. So a touch anywhere else stops the game.
  const box = useRef<HTMLDivElement>(null);
  const stop = (): void => {
    box.current?.querySelector<HTMLElement>(':focus')?.blur();
    pause();
  };
  useEffect(() => {
    const stopIfOutside = ({ target }: Event): void => void (box.current?.contains(target as Node) || stop());
    addEventListener('pointerdown', stopIfOutside);
    return () => removeEventListener('pointerdown', stopIfOutside);
  }, [session]);
  const words = say(webWords);
  return (
    <div ref={box} class={classes(styles.tryBoard, isCompact && styles.compact)} data-part="try-board">
      <Stage {...stage} figures={figures} />
      <button
        type="button"
        class={stage.isRunning ? styles.playing : ''}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onClick={(event) => {
          event.currentTarget.focus();
          resume(0);
        }}
      >
        <span>{stage.isRunning ? words.trying : words.tryIt}</span>
      </button>
      {stage.isRunning && media.isTouch.value && (
        <div class={styles.tryBoardStop}>
          <IconButton path={PAUSE} label={say(gameWords).controls.pause} onClick={stop} />
        </div>
      )}
    </div>
  );
}
