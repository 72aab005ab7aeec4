import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ACTIONS } from '../../../engine/action.ts';
import { allows, type Rules } from '../../../engine/rules.ts';
import type { Bindings } from '../../../records/settings.ts';
import { useServices } from '../../services/context.ts';
import { KeyList, learn, learnedIn } from '../key-list.tsx';

interface Props {
  readonly rules: Rules;
  readonly keys: Bindings;
  readonly hasPlayedRound: boolean;
  /** Whether the keys are not the player's own, as on a shared keyboard. Then each match shows them for a round. */
  readonly areLent?: boolean;
}

/** A seat's keys, until the player has finished a game or a round under these rules. */
export function FirstKeys({ rules, keys, hasPlayedRound, areLent }: Props): JSX.Element | null {
  const { settings } = useServices();
  useEffect(() => void (hasPlayedRound && !areLent && learn(settings, rules, ...ACTIONS)), [hasPlayedRound]);
  const controls = ACTIONS.filter((action) => allows(rules, action));
  const known = areLent ? [] : learnedIn(settings.value, rules);
  if (hasPlayedRound || controls.every((action) => known.includes(action))) return null;
  return <KeyList keys={keys} controls={controls} />;
}
