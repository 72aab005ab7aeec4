import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { gameWords } from '../../i18n/game.ts';
import { hallPageWords } from '../../i18n/hall-page.ts';
import { playerWords } from '../../i18n/players.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import { webWords } from '../../i18n/web.ts';
import { isSolo } from '../../modes/setup.ts';
import { entryName, formatMoment } from '../../present/hall.ts';
import { setupTitle } from '../../present/setup-title.ts';
import { unfinishedSummary } from '../../present/unfinished.ts';
import type { SavedGame } from '../../records/saved-game.ts';
import { useAllServices } from '../services/context.ts';
import type { ActiveGame } from '../services/games.ts';
import type { Players } from '../services/players.ts';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { IconButton, MENU } from '../ui/icon.tsx';
import { language, say } from '../ui/language.ts';
import styles from './unfinished.module.css';

/** Gives a way to take an unfinished game and act on it. A second click while a long game opens does nothing. */
export function useTakeGame(): (saved: SavedGame, act: (game: ActiveGame) => void) => Promise<void> {
  const { autosave, notices } = useAllServices();
  const isOpening = useRef(false);
  return async ({ id }, act) => {
    if (isOpening.current) return;
    isOpening.current = true;
    const game = await autosave.take(id).catch((error) => notices.report(recordsProblem.notSaving(error)));
    isOpening.current = false;
    if (game) act(game);
    else if (game === null) notices.notify(say(hallPageWords).unfinished.elsewhere);
  };
}

/** The current player's come first. `undefined` until they have been read. */
export function useUnfinished(): readonly SavedGame[] | undefined {
  const { autosave, players } = useAllServices();
  const { id } = players.current.value;
  const { data } = useQuery({ queryKey: ['records', 'unfinished'], queryFn: () => autosave.unfinished() });
  const isOwn = ({ player = id }: SavedGame): number => Number(player === id);
  return data?.toSorted((a, b) => isOwn(b) - isOwn(a));
}

/** What a button that continues this game says. Where more than one person plays, it names the game's player. */
export function continueText(players: Players, { player, replay: { setup } }: SavedGame): string {
  const game = isSolo(setup) ? setupTitle(setup, language.value) : say(gameWords).modes.versus;
  if (players.all.value.length === 1) return say(hallPageWords).unfinished.continue(game);
  return say(playerWords).continueFor(entryName(players.ownerOf(player), language.value), game);
}

/** A way on with the latest unfinished game, and the list of them all. Nothing if there is none. */
export function UnfinishedGames({ saves }: { readonly saves: readonly SavedGame[] }): JSX.Element | null {
  const { autosave, players } = useAllServices();
  const words = say(hallPageWords).unfinished;
  const take = useTakeGame();
  const [isOpen, setOpen] = useState(false);
  if (saves.length === 0) return null;
  const continueLatest = (event: Event): void => {
    event.preventDefault();
    void take(saves[0], autosave.continue);
  };
  return (
    <div class={styles.unfinished}>
      {/* biome-ignore lint/a11y/useValidAnchor: it leads to the play screen, once the game is there */}
      <a class="button" href="#/play" onClick={continueLatest}>
        {continueText(players, saves[0])}
      </a>
      <IconButton path={MENU} label={words.title(saves.length)} onClick={() => setOpen(true)} />
      {isOpen && <List saves={saves} onClose={() => setOpen(false)} />}
    </div>
  );
}

function List({ saves, onClose }: { readonly saves: readonly SavedGame[]; readonly onClose: () => void }): JSX.Element {
  const { autosave, players } = useAllServices();
  const words = say(hallPageWords).unfinished;
  const take = useTakeGame();
  const [dropping, setDropping] = useState<SavedGame | null>(null);
  const summary = ({ player, replay }: SavedGame): string =>
    (players.all.value.length > 1 ? `${entryName(players.ownerOf(player), language.value)} · ` : '') +
    unfinishedSummary(replay, language.value);
  if (dropping) {
    const answer = (isSure: boolean): void => {
      if (isSure) void take(dropping, autosave.giveUp);
      setDropping(null);
    };
    return <Confirm question={words.sureToDrop(summary(dropping))} action={words.drop} onAnswer={answer} />;
  }
  return (
    <Dialog title={words.title(saves.length)} onClose={onClose}>
      <ul>
        {saves.map((game) => (
          <li>
            <p>
              {summary(game)}
              <small class="quiet">{formatMoment(game.date, language.value)}</small>
            </p>
            <Button onClick={() => take(game, autosave.continue)}>{say(gameWords).resume}</Button>
            <Button onClick={() => setDropping(game)}>{words.drop}</Button>
          </li>
        ))}
      </ul>
      <Button onClick={onClose}>{say(webWords).back}</Button>
    </Dialog>
  );
}
