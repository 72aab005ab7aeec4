import type { Bindings } from '../../records/settings.ts';
import { type Command, Commands } from '../../session/commands.ts';
import type { Session } from '../../session/session.ts';
import { useServices } from '../services/context.ts';
import { useKeys } from '../ui/hooks.ts';
import { useDevices } from './context.ts';

export interface SessionCommands {
  run(command: Command): void;
  keyFor(command: Command): string | undefined;
}

/** Gives a session's commands to the keys that no seat took. */
export function useCommands(
  session: Session,
  actions: Readonly<Record<Command, () => void>>,
  keys?: Bindings,
): SessionCommands {
  const { keyboard, settings } = useServices();
  const devices = useDevices();
  const commands = new Commands(session, settings.value, devices.keyboard.labelOf, keys);
  useKeys((event) => {
    const code = event.key === 'Enter' ? 'Enter' : event.code;
    if ((code === 'Enter' || code === 'Space') && keyboard.isOnControl(event)) return false;
    // A gamepad's Start arrives as an Enter that nobody typed, whatever the real key is bound to.
    const isStart = code === 'Enter' && !event.isTrusted;
    const command = isStart ? (session.status === 'over' ? 'retry' : 'resume') : commands.of(code);
    if (command) actions[command]();
    return command !== null || (commands.isMove(code) && event.key !== '?');
  });
  return { run: (command) => actions[command](), keyFor: (command) => commands.keyFor(command) };
}
