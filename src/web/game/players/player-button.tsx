import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hallWords } from '../../../i18n/hall.ts';
import { playerWords } from '../../../i18n/players.ts';
import { webWords } from '../../../i18n/web.ts';
import { entryName } from '../../../present/hall.ts';
import type { Owner } from '../../../records/name.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { language, say } from '../../ui/language.ts';
import { useNameField } from './name-field.tsx';
import styles from './player-button.module.css';
import { SignOut } from './sign-in.tsx';

/** Shows who is playing, and opens the way to change the name or hand over to someone else. */
export function PlayerButton({ text }: { readonly text?: string }): JSX.Element {
  const { players } = useAllServices();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button ${styles.player}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{text ?? say(playerWords).current(entryName(players.ownerOf(), language.value))}</span>
      </button>
      {isOpen && <PlayerDialog onClose={() => setOpen(false)} />}
    </>
  );
}

interface DialogProps {
  readonly onClose: () => void;
  /** Follows a name that was typed. */
  readonly onName?: () => void;
}

export function PlayerDialog({ onClose, onName = onClose }: DialogProps): JSX.Element {
  const { players } = useAllServices();
  const words = say(playerWords);
  const { field, withName } = useNameField({ label: say(hallWords).name });
  const others = players.choices.filter(({ player }) => player !== players.current.value.id);
  const submit = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    withName(onName);
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <form
        class={styles.players}
        onSubmit={submit}
        onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
      >
        {field}
        <p class="quiet">{words.help}</p>
        <div class={`row ${styles.others}`}>
          {others.map((owner) => (
            <PlayerChoice key={owner.player} owner={owner} onChosen={onClose} />
          ))}
        </div>
        <div class="row">
          <Button onClick={onClose}>{say(webWords).cancel}</Button>
          <SignOut onDone={onClose} />
          <Button isPrimary>{words.next}</Button>
        </div>
      </form>
    </Dialog>
  );
}

/** One press makes this player the current one. */
export function PlayerChoice({
  owner,
  onChosen,
}: {
  readonly owner: Required<Pick<Owner, 'player'>> & Owner;
  onChosen?(): void;
}): JSX.Element {
  const { players } = useAllServices();
  const choose = (): void => {
    players.switchTo(owner.player);
    onChosen?.();
  };
  return (
    <button
      type="button"
      class={`button ${styles.player}`}
      aria-pressed={owner.player === players.current.value.id}
      onClick={choose}
    >
      <span>{entryName(owner, language.value)}</span>
    </button>
  );
}
