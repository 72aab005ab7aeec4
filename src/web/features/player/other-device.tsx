import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { say } from '../../ui/language.ts';
import { Problem } from '../../ui/problem.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import styles from './player.module.css';

/** Shows the code that adds this player to another device. */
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
