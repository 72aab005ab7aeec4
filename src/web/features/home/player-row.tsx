import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerWords } from '../../../i18n/players.ts';
import { PlayerButton, PlayerChoice } from '../../game/players/player-button.tsx';
import { SignOut } from '../../game/players/sign-in.tsx';
import { useAllServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import styles from './home.module.css';

/** The rest are one more press away. */
const MOST_SHOWN = 8;

/** Who is playing, on a device that more than one person uses. */
export default function PlayerRow(): JSX.Element | null {
  const { players } = useAllServices();
  const words = say(playerWords);
  // The list puts the latest player first, but a button must not move when it is pressed.
  const [order] = useState(() => players.all.peek().map(({ id }) => id));
  const own = players.current.value.id;
  const shown = players.owners
    .filter(({ player, name }) => player === own || (name !== '' && players.find(player)?.secret))
    .slice(0, MOST_SHOWN)
    .toSorted((a, b) => order.indexOf(a.player) - order.indexOf(b.player));
  if (shown.length < 2 && !players.current.value.slip) return null;
  return (
    <fieldset class={styles.players} aria-label={words.title}>
      {shown.map((owner) => (
        <PlayerChoice key={owner.player} owner={owner} />
      ))}
      <SignOut />
      <PlayerButton text={words.someoneElse} />
    </fieldset>
  );
}
