import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ACTIONS } from '../../../../engine/action.ts';
import { useServices } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { classes } from '../../../ui/classes.ts';
import { useEnter } from '../../../ui/hooks.ts';
import styles from './verdict.module.css';

interface Props {
  readonly text: string;
  readonly isSolved?: boolean;
  /** The main way on, which Enter takes. */
  readonly action: string;
  readonly onGo: () => void;
  /** Goes under the main button. */
  readonly children?: ComponentChildren;
}

/** How a try ended. It lies over the top of the field, where there is seldom a stack. */
export function Verdict({ text, isSolved, action, onGo, children }: Props): JSX.Element {
  const { settings } = useServices();
  const panel = useRef<HTMLDivElement>(null);
  // The focus stays off the button, or a late hard drop would press it.
  useLayoutEffect(() => panel.current?.focus(), []);
  const hasEnter = ACTIONS.every((action) => !settings.value.keys[action].includes('Enter'));
  useEnter(hasEnter ? onGo : null);
  return (
    <div ref={panel} tabIndex={-1} class={classes(styles.verdict, isSolved && styles.solved)}>
      <p role="alert">{text}</p>
      <Button isPrimary hint={hasEnter ? 'Enter' : undefined} onClick={onGo}>
        {action}
      </Button>
      {children}
    </div>
  );
}
