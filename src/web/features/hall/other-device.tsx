import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { everyoneWords } from '../../../i18n/everyone.ts';
import type { HallAnswer } from '../../../net/hall-calls.ts';
import { CodeForm } from '../../game/players/sign-in.tsx';
import { useAllServices, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Problem } from '../../ui/problem.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import styles from './player-page.module.css';

// The two ends of using a player on another device.

export function OtherDeviceDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { host } = useAllServices();
  const words = say(everyoneWords);
  const { data: value, error } = useQuery({
    queryKey: ['device code'],
    async queryFn() {
      const address = host.publicAddress(await host.find()) ?? host.url;
      return { address, ...(await host.ask('carry', host.register())) };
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
  const { router } = useServices();
  const words = say(everyoneWords);
  const onDone = ({ slip }: HallAnswer<'claim'>): void =>
    router.go(slip === 'teacher' ? 'class' : slip ? 'together' : 'hall/me', 'replace');
  return (
    <Page title={words.enterCode} back="hall/me">
      <div class="section prompt">
        <CodeForm label={words.code} action={words.claim} help={words.claimHelp} code={code} onDone={onDone} />
      </div>
    </Page>
  );
}
