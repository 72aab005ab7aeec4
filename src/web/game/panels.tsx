import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gameWords } from '../../i18n/game.ts';
import { webWords } from '../../i18n/web.ts';
import type { Command } from '../../session/commands.ts';
import { Button } from '../ui/button.tsx';
import { say } from '../ui/language.ts';
import { useDevices } from './context.ts';
import { lazy, ScreenLink } from './feature.tsx';
import styles from './panels.module.css';
import type { SessionCommands } from './use-commands.ts';

const GameOwner = lazy<object>(() => import('./players/game-owner.tsx'));

interface Props {
  readonly commands: SessionCommands;
}

/** The panel takes the focus and its buttons do not, so a late hard drop presses nothing. */
export function Panel({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  return (
    <div class={styles.curtain}>
      <div ref={panel} class="panel" role="dialog" aria-label={title} tabIndex={-1}>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}

interface CommandProps extends Props {
  readonly command: Command;
  readonly text: string;
  readonly isPrimary?: boolean;
}

export function CommandButton({ commands, command, text, isPrimary }: CommandProps): JSX.Element {
  return (
    <Button isPrimary={isPrimary} hint={commands.keyFor(command)} onClick={() => commands.run(command)}>
      {text}
    </Button>
  );
}

export function PausePanel(props: Props): JSX.Element {
  const devices = useDevices();
  const words = say(gameWords);
  const { places } = say(webWords);
  const touch = devices.touch.value;
  return (
    <Panel title={words.paused}>
      <GameOwner />
      <CommandButton {...props} command="resume" text={words.resume} isPrimary />
      <div class="pair">
        <CommandButton {...props} command="retry" text={words.controls.retry} />
        <CommandButton {...props} command="quit" text={words.quit} />
        <ScreenLink to="help/play">{places.help}</ScreenLink>
        <ScreenLink to="settings/play">{places.settings}</ScreenLink>
      </div>
      {touch && <touch.SchemeSwitch />}
    </Panel>
  );
}
