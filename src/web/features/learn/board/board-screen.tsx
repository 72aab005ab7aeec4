import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PlanStep } from '../../../../coach/plan.ts';
import { placedPiece } from '../../../../coach/solution.ts';
import { ACTIONS } from '../../../../engine/action.ts';
import { isOver } from '../../../../engine/state.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import type { PurposeOf } from '../../../../records/purpose.ts';
import type { Drill } from '../../../../session/drill.ts';
import { keysFor } from '../../../../session/keys.ts';
import { Practice } from '../../../../session/practice.ts';
import { exitPath } from '../../../../session/purpose.ts';
import { useLookingAway, useSeats } from '../../../game/input/seats.ts';
import { KeyList } from '../../../game/key-list.tsx';
import { Stage, type StageProps } from '../../../game/stage/stage.tsx';
import { useServices } from '../../../services/context.ts';
import { useKeys } from '../../../ui/hooks.ts';
import { say } from '../../../ui/language.ts';
import { Page } from '../../../ui/page.tsx';
import styles from './board-screen.module.css';
import { REDO, type Tool, Tools, UNDO } from './tools.tsx';

/** Renders its caller again whenever the practice has moved on. Give what it returns to the `BoardScreen`. */
export function useFollowing(practice: Practice): () => void {
  const [, setCount] = useState(0);
  const stateOf = (): unknown[] => [
    practice.game,
    practice.timeline.current,
    practice.isWaiting,
    practice.game.holdUsed,
    practice.game.garbage.incoming.length,
    isOver(practice.game),
  ];
  const shown = stateOf();
  return () => {
    if (stateOf().some((part, index) => part !== shown[index])) setCount((count) => count + 1);
  };
}

interface Props extends Pick<StageProps, 'figures' | 'marks' | 'onFrame' | 'takesTouches'> {
  /** What is played on. A practice can also be undone and paused. */
  readonly board: Practice | Drill;
  readonly title: string;
  /** By default, a lesson. */
  readonly purpose?: PurposeOf<'lesson' | 'practice'>;
  /** Besides undo and redo. */
  readonly tools: readonly Tool[];
  /** Leaves out undo and redo. */
  readonly isFinal?: boolean;
  /** Whether keys, fingers and gamepads move the piece. */
  readonly isSeated: boolean;
  readonly onRetry: () => void;
  /** The placement to outline, in place of the marks. */
  readonly step?: PlanStep;
  /** Laid over the field. */
  readonly overlay?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The Learn area's one board screen. Each kind of exercise gives it a board, its tools, and a panel to go beside. */
export function BoardScreen(props: Props): JSX.Element {
  const { settings } = useServices();
  const { board, title, tools, isSeated, overlay, children, figures, marks, step, onFrame, takesTouches } = props;
  const { game } = board;
  const practice = board instanceof Practice ? board : null;
  const keys = keysFor(game.rules, settings.value);
  const [seat = null] = useSeats({
    board,
    // Esc pauses only while there is something to pause, and otherwise leads back.
    keys: [{ ...keys, pause: [] }],
    isActive: false,
    onPress(control) {
      if (control === 'retry') props.onRetry();
      if (control === 'pause') practice?.wait();
    },
  });
  useKeys(({ code }) => {
    const isFalling = practice?.conditions.gravity && !practice.isWaiting && !isOver(practice.game);
    const pauses = !!isFalling && keys.pause.includes(code);
    if (pauses) practice.wait();
    return pauses;
  });
  useLookingAway(() => practice?.wait(), board);
  useLayoutEffect(() => () => practice?.wait(), [board, isSeated]);
  const undoable = props.isFinal ? null : practice;
  useUndoShortcuts(undoable);

  const allTools = [...(undoable ? undoTools(undoable) : []), ...tools];
  return (
    <Page
      title={title}
      back={exitPath(props.purpose ?? { kind: 'lesson' })}
      isFull
      actions={<Tools tools={allTools} gameKeys={keys} />}
    >
      <div class={styles.panel}>{children}</div>
      <div class={styles.stage}>
        <Stage
          {...{ figures, onFrame, takesTouches }}
          marks={step ? [placedPiece(game.shapes, step.placement)] : marks}
          feed={board}
          isRunning
          seat={isSeated ? seat : null}
          notes={<KeyList keys={keys} controls={[...ACTIONS, 'retry']} />}
        >
          {overlay}
        </Stage>
      </div>
    </Page>
  );
}

function undoTools(practice: Practice): Tool[] {
  const words = say(practiceWords);
  const { canUndo, timeline } = practice;
  return [
    { label: words.undo, icon: UNDO, code: 'KeyU', isDisabled: !canUndo, run: () => practice.undo() },
    { label: words.redo, icon: REDO, code: 'KeyY', isDisabled: !timeline.canRedo, run: () => practice.redo() },
  ];
}

/** Ctrl+Z and its kin, as in any editor. They go by letter, not by place, and leave text fields alone. */
function useUndoShortcuts(practice: Practice | null): void {
  useLayoutEffect(() => {
    if (!practice) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented || isInField(event)) return;
      const key = event.key.toLowerCase();
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) practice.redo();
      else practice.undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [practice]);
}

export function isInField({ target }: Event): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}
