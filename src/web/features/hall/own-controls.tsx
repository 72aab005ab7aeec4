import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import type { PlayerPage } from '../../../net/hall-calls.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { SendBests } from '../../game/players/consent.tsx';
import { PlayerButton } from '../../game/players/player-button.tsx';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { ToggleRow } from '../../ui/fields.tsx';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { OtherDeviceDialog } from './other-device.tsx';
import styles from './player-page.module.css';

interface Props {
  readonly name: string;
  /** `null` if the host does not know the player. */
  readonly page: PlayerPage | null;
}

export function OwnControls({ name, page }: Props): JSX.Element {
  const { listing, notices, router } = useAllServices();
  const words = say(everyoneWords);
  const [asking, setAsking] = useState<'carry' | 'leave' | null>(null);
  const isListed = listing.consentOf(name) === true;
  const leave = async (): Promise<void> => {
    await listing.leave(name);
    notices.notify(words.left);
    router.go('hall/everyone', 'up');
  };
  const onLeave = (isSure: boolean): void => {
    setAsking(null);
    if (isSure) leave().catch(notices.report);
  };
  return (
    <Section title={words.onThisHost}>
      <ToggleRow
        label={words.listMe}
        help={words.listMeHelp}
        value={isListed}
        onChange={(is) => listing.setConsent(name, is)}
      />
      <div class={`row ${styles.ownControls}`}>
        {isListed && <SendBests name={name} listed={page?.bests} />}
        <PlayerButton />
        {page && <Button onClick={() => setAsking('carry')}>{words.carry}</Button>}
        <ScreenLink to="hall/claim">{words.enterCode}</ScreenLink>
        {page && <Button onClick={() => setAsking('leave')}>{words.leave}</Button>}
      </div>
      {asking === 'carry' && <OtherDeviceDialog name={name} onClose={() => setAsking(null)} />}
      {asking === 'leave' && <Confirm question={words.sureToLeave} action={words.leave} onAnswer={onLeave} />}
    </Section>
  );
}
