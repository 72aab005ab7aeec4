import { useMutation, useQuery } from '@tanstack/preact-query';
import type { JSX, TargetedEvent } from 'preact';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { entryName } from '../../../present/hall.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Problem } from '../../ui/problem.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import hallStyles from './hall.module.css';
import styles from './player-page.module.css';

// The two ends of using a player on another device.

export function OtherDeviceDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { host } = useAllServices();
  const words = say(everyoneWords);
  const { data: value, error } = useQuery({
    queryKey: ['device code'],
    async queryFn() {
      const address = host.publicAddress(await host.find()) ?? host.url;
      return { address, ...(await host.ask('carry', host.enter())) };
    },
  });
  return (
    <Dialog title={words.carry} onClose={onClose}>
      <Problem error={error} />
      {value && (
        <div class={styles.carry}>
          <QrCode text={`${value.address}#/hall/claim/${value.code}`} />
          <strong>{value.code}</strong>
          <p class="quiet">{words.carryHelp(value.minutes)}</p>
        </div>
      )}
      <Button onClick={onClose}>{words.done}</Button>
    </Dialog>
  );
}

/** A link only fills in the code, so nobody becomes another player by opening one. */
export function ClaimScreen({ code }: { readonly code: string }): JSX.Element {
  const { listing, notices, router } = useAllServices();
  const words = say(everyoneWords);
  const claim = useMutation({
    mutationFn: (typed: string) => listing.claim(typed),
    onSuccess(name) {
      notices.notify(words.claimed(entryName({ name }, language.value)));
      router.go('hall/me', 'replace');
    },
  });
  const submit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    claim.mutate(String(new FormData(event.currentTarget).get('code')));
  };
  return (
    <Page title={words.enterCode} back="hall/me">
      <form class={`section ${hallStyles.form} ${styles.claim}`} onSubmit={submit}>
        <label>
          {words.code}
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
        <p class="quiet">{words.claimHelp}</p>
        <Problem error={claim.error} />
        <Button isPrimary disabled={claim.isPending}>
          {words.claim}
        </Button>
      </form>
    </Page>
  );
}
