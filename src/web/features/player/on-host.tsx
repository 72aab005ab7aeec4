import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import type { PlayerPage } from '../../../net/hall-calls.ts';
import { entryName } from '../../../present/hall.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { SendBests } from '../../game/players/consent.tsx';
import { PlayerDialog } from '../../game/players/player-button.tsx';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { ToggleRow } from '../../ui/fields.tsx';
import { Fold } from '../../ui/fold.tsx';
import { language, say } from '../../ui/language.ts';
import { OtherDeviceDialog } from './other-device.tsx';
import styles from './player.module.css';

interface Props {
  /** `null` if the host does not know the player, or cannot be asked. */
  readonly page: PlayerPage | null;
}

/** The player's listing, their other devices and their removal, folded away. */
export function OnHost({ page }: Props): JSX.Element {
  const { listing, notices, players, router } = useAllServices();
  const words = say(everyoneWords);
  const [asking, setAsking] = useState<'name' | 'carry' | 'leave' | null>(null);
  const { id, name, isListed, slip } = players.current.value;
  const { games = 0, openContests = 0, closedContests = 0 } = page?.holdings ?? {};
  const leave = async (): Promise<void> => {
    await listing.leave();
    notices.notify(words.left);
    router.go('hall/everyone', 'up');
  };
  const onLeave = (isSure: boolean): void => {
    setAsking(null);
    if (isSure) leave().catch(notices.report);
  };
  return (
    <div class={`section ${styles.onHost}`}>
      <Fold name="host" title={words.onThisHost}>
        <ToggleRow
          label={words.listMe}
          help={words.listMeHelp}
          value={isListed === true}
          onChange={(is) => (is && name === '' ? setAsking('name') : listing.setConsent(id, is))}
        />
        <div class="row">
          {isListed && <SendBests player={id} listed={page?.bests} />}
          {page && <Button onClick={() => setAsking('carry')}>{words.carry}</Button>}
          <ScreenLink to="hall/claim">{words.enterCode}</ScreenLink>
          {page && slip !== 'pupil' && <Button onClick={() => setAsking('leave')}>{words.leave}</Button>}
        </div>
        {asking === 'name' && <PlayerDialog onClose={() => setAsking(null)} />}
        {asking === 'carry' && <OtherDeviceDialog onClose={() => setAsking(null)} />}
        {asking === 'leave' && (
          <Confirm
            question={words.sureToLeave(entryName(players.ownerOf(), language.value))}
            details={[
              words.goes.games(games),
              openContests > 0 && words.goes.open(openContests),
              closedContests > 0 && words.goes.closed(closedContests),
              words.goes.kept,
            ]}
            action={words.leave}
            onAnswer={onLeave}
          />
        )}
      </Fold>
    </div>
  );
}
