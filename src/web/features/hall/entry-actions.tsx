import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import { raceWords } from '../../../i18n/race.ts';
import { webWords } from '../../../i18n/web.ts';
import { entryFigure, entryName } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { ScreenLink, useFeatures } from '../../game/feature.tsx';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Icon, IconButton, PLAY } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './hall.module.css';

const DOTS = 'M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z';

/** The last cell of a game's row: one button watches it, and the other has the rest. */
export function EntryActions({ entry }: { readonly entry: Entry }): JSX.Element {
  const { listing, notices, players } = useAllServices();
  const { routes } = useFeatures();
  const words = say(hallPageWords);
  const [asking, setAsking] = useState<'what' | 'sure' | null>(null);
  const game = `${entryName(entry, language.value)} · ${entryFigure(entry)}`;
  const onAnswer = (isSure: boolean): void => {
    setAsking(null);
    if (isSure) listing.deleteGame(entry).catch((error) => notices.report(recordsProblem.notSaving(error)));
  };
  return (
    <td class={styles.actions}>
      {'replay' in routes && (
        <a class="button square" href={`#/replay/${entry.id}`} aria-label={words.watchGame(game)} title={words.watch}>
          <Icon path={PLAY} />
        </a>
      )}
      <IconButton path={DOTS} label={words.moreOn(game)} onClick={() => setAsking('what')} />
      {asking === 'what' && (
        <Dialog title={game} onClose={() => setAsking(null)}>
          {'replay' in routes && <ScreenLink to={`replay/${entry.id}`}>{words.watch}</ScreenLink>}
          {entry.rankValues && <ScreenLink to={`race/${entry.id}`}>{say(raceWords).raceThis}</ScreenLink>}
          <ScreenLink to={`review/${entry.id}`}>{words.review}</ScreenLink>
          <Button onClick={() => setAsking('sure')}>{words.delete}</Button>
          <Button onClick={() => setAsking(null)}>{say(webWords).cancel}</Button>
        </Dialog>
      )}
      {asking === 'sure' && (
        <Confirm
          question={words.sureToDelete(game)}
          details={[players.find(entry.player)?.isOnHost && words.deletedEverywhere]}
          action={words.delete}
          onAnswer={onAnswer}
        />
      )}
    </td>
  );
}
