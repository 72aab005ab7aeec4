import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import { raceWords } from '../../../i18n/race.ts';
import { entryFigure, entryName } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { useFeatures } from '../../game/feature.tsx';
import { useAllServices } from '../../services/context.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { FLAG, Icon, IconButton, PLAY } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './hall.module.css';

const BIN = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';

/** The last cell of a game's row: watch it, race it or delete it. */
export function EntryActions({ entry }: { readonly entry: Entry }): JSX.Element {
  const { listing, notices, players } = useAllServices();
  const { routes } = useFeatures();
  const words = say(hallPageWords);
  const [isAsking, setAsking] = useState(false);
  const game = `${entryName(entry, language.value)} · ${entryFigure(entry)}`;
  const onAnswer = (isSure: boolean): void => {
    setAsking(false);
    if (isSure) listing.deleteGame(entry).catch((error) => notices.report(recordsProblem.notSaving(error)));
  };
  return (
    <td class={styles.actions}>
      {'replay' in routes && (
        <a class="button square" href={`#/replay/${entry.id}`} aria-label={words.watchGame(game)} title={words.watch}>
          <Icon path={PLAY} />
        </a>
      )}
      {'race' in routes && entry.rankValues && (
        <a
          class="button square"
          href={`#/race/${entry.id}`}
          aria-label={say(raceWords).raceGame(game)}
          title={say(raceWords).raceGame(game)}
        >
          <Icon path={FLAG} />
        </a>
      )}
      <IconButton path={BIN} label={words.deleteGame(game)} onClick={() => setAsking(true)} />
      {isAsking && (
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
