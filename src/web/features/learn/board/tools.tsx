import type { JSX } from 'preact';
import { type Bindings, CONTROLS } from '../../../../records/settings.ts';
import { useDevices } from '../../../game/context.ts';
import { KeyHint } from '../../../ui/button.tsx';
import { useKeys } from '../../../ui/hooks.ts';
import { Icon } from '../../../ui/icon.tsx';
import styles from './board-screen.module.css';

export const UNDO = 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3';
export const REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3';
export const BULB = 'M10 21h4M9.5 17v-2.5a6 6 0 115 0V17z';
export const SPARK = 'M12 3l2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';
export const SLIDERS = 'M4 7h16M4 17h16M9 4v6M15 14v6';
export const TICK = 'M5 13l4 4L19 7';
export const AGAIN = 'M5 4v5h5M5 9a8 8 0 11-1 5';

export interface Tool {
  readonly label: string;
  readonly icon: string;
  /** The key that runs it, as a `KeyboardEvent.code`. A game key of the same code wins. */
  readonly code?: string;
  readonly isDisabled?: boolean;
  /** For a tool that stays on. */
  readonly isOn?: boolean;
  run(): void;
}

interface Props {
  readonly tools: readonly Tool[];
  readonly gameKeys: Bindings;
}

export function Tools({ tools, gameKeys }: Props): JSX.Element {
  const devices = useDevices();
  useKeys(({ code }) => {
    const tool = tools.find((known) => known.code === code);
    if (tool && !tool.isDisabled) tool.run();
    return tool !== undefined;
  });
  const isFree = (code: string): boolean => CONTROLS.every((control) => !gameKeys[control].includes(code));
  return (
    <>
      {tools.map(({ label, icon, code, isDisabled, isOn, run }) => (
        <button
          type="button"
          class={`button ${styles.tool}`}
          title={label}
          disabled={isDisabled}
          aria-pressed={isOn}
          onClick={run}
        >
          <Icon path={icon} />
          <span class={styles.toolName}>{label}</span>
          {code && isFree(code) && <KeyHint label={devices.keyboard.labelOf(code)} />}
        </button>
      ))}
    </>
  );
}
