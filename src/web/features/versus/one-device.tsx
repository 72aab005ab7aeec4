import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { roomWords } from '../../../i18n/room.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { say } from '../../ui/language.ts';
import { Offer } from '../../ui/offer.tsx';

export default function OneDevice({ isNarrow }: { readonly isNarrow: boolean }): JSX.Element {
  const link = (
    <ScreenLink to="versus" isPrimary={isNarrow}>
      {say(gameWords).modes.versus}
    </ScreenLink>
  );
  return <Offer {...say(roomWords).oneDevice} link={link} isNarrow={isNarrow} />;
}
