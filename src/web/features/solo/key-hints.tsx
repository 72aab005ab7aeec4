import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ACTIONS } from '../../../engine/action.ts';
import type { Rules } from '../../../engine/rules.ts';
import { webWords } from '../../../i18n/web.ts';
import { keysFor } from '../../../session/keys.ts';
import type { SessionStatus } from '../../../session/session.ts';
import { useDevices } from '../../game/context.ts';
import { KeyList, learn, learnedIn } from '../../game/key-list.tsx';
import type { SessionCommands } from '../../game/use-commands.ts';
import { useServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';

interface Props {
  readonly rules: Rules;
  readonly status: SessionStatus;
  readonly commands: SessionCommands;
}

/** The keys, until the player has used them all or finished a game, and one line on what to press next. */
export function KeyHints({ rules, status, commands }: Props): JSX.Element | null {
  const { media, settings } = useServices();
  const devices = useDevices();
  useLayoutEffect(() => void (status === 'over' && learn(settings, rules, ...ACTIONS)), [status]);
  if (media.isTouch.value) return null;
  const keys = keysFor(rules, settings.value);
  const known = learnedIn(settings.value, rules);
  const actions = ACTIONS.filter((action) => keys[action].length > 0);
  const isShown = status === 'paused' || actions.some((action) => !known.includes(action));
  const moment = status === 'resuming' ? 'playing' : status;
  const pauseKey = keys.pause.at(-1);
  const key =
    moment === 'playing'
      ? pauseKey && devices.keyboard.labelOf(pauseKey)
      : commands.keyFor(moment === 'over' ? 'retry' : 'resume');
  return (
    <>
      {isShown && <KeyList keys={keys} used={status === 'paused' ? [] : known} />}
      {key && <p>{say(webWords).prompts[moment](key)}</p>}
    </>
  );
}
