import { useMutation } from '@tanstack/preact-query';
import type { JSX, TargetedEvent } from 'preact';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { playerWords } from '../../../i18n/players.ts';
import type { HallAnswer } from '../../../net/hall-calls.ts';
import { entryName } from '../../../present/hall.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { language, say } from '../../ui/language.ts';
import { Problem } from '../../ui/problem.tsx';
import styles from './name-field.module.css';

interface Props {
  readonly label: string;
  readonly action: string;
  readonly code?: string;
  readonly help?: string;
  onDone?(claimed: HallAnswer<'claim'>): void;
}

/** Takes a code from another device, or from a slip. */
export function CodeForm({ label, action, code, help, onDone }: Props): JSX.Element {
  const { listing, notices } = useAllServices();
  const claim = useMutation({
    async mutationFn(typed: string) {
      const claimed = await listing.claim(typed);
      notices.notify(say(everyoneWords).claimed(entryName(claimed, language.value)));
      onDone?.(claimed);
    },
  });
  const submit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    claim.mutate(String(new FormData(event.currentTarget).get('code')));
  };
  return (
    <form class={styles.answers} onSubmit={submit}>
      <label class={styles.nameField}>
        {label}
        <input
          class="input"
          name="code"
          defaultValue={code}
          required
          maxLength={40}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
      </label>
      {help && <p class="quiet">{help}</p>}
      <Problem error={claim.error} />
      <Button isPrimary disabled={claim.isPending}>
        {action}
      </Button>
    </form>
  );
}

/** Nothing, unless the current player has signed in by a slip. */
export function SignOut({ onDone }: { onDone?(): void }): JSX.Element | null {
  const { listing, notices, players } = useAllServices();
  const { id, slip } = players.current.value;
  return slip ? (
    <Button onClick={() => listing.signOut(id).then(onDone, notices.report)}>{say(playerWords).signOut}</Button>
  ) : null;
}
