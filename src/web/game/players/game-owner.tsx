import type { JSX } from 'preact';
import { playerWords } from '../../../i18n/players.ts';
import { entryName } from '../../../present/hall.ts';
import { useAllServices } from '../../services/context.ts';
import { language, say } from '../../ui/language.ts';

/** Says whose the game on the play screen is, where more than one person plays. */
export default function GameOwner(): JSX.Element | null {
  const { games, players } = useAllServices();
  const owner = players.ownerOf(games.current.value?.player);
  return players.all.value.length > 1 ? (
    <p class="quiet">{say(playerWords).gameOf(entryName(owner, language.value))}</p>
  ) : null;
}
