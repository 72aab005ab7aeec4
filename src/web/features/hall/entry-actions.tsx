import type { JSX, TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import { raceWords } from '../../../i18n/race.ts';
import { webWords } from '../../../i18n/web.ts';
import { entryFigure, entryName } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { NameInput } from '../../game/players/name-field.tsx';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Icon, IconButton, PLAY } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './hall.module.css';

const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
const PENCIL = 'M5 19l1-4L16 5l3 3L9 18zM14 7l3 3';

/** The last cell of a game's row: watch it, race it, rename it or delete it. */
export function EntryActions({ entry }: { readonly entry: Entry }): JSX.Element {
  const { notices, records } = useAllServices();
  const words = say(hallPageWords);
  const [asking, setAsking] = useState<'name' | 'delete' | null>(null);
  const game = `${entryName(entry, language.value)} · ${entryFigure(entry)}`;
  const close = (change?: Promise<void>): void => {
    change?.catch((error) => notices.report(recordsProblem.notSaving(error)));
    setAsking(null);
  };
  const rename = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    close(records.rename(entry.id, String(new FormData(event.currentTarget).get('name'))));
  };
  return (
    <td class={styles.actions}>
      <a class="button square" href={`#/replay/${entry.id}`} aria-label={words.watchGame(game)} title={words.watch}>
        <Icon path={PLAY} />
      </a>
      {entry.rankValues && (
        <a
          class="button square"
          href={`#/race/${entry.id}`}
          aria-label={say(raceWords).raceGame(game)}
          title={say(raceWords).raceGame(game)}
        >
          <Icon path={FLAG} />
        </a>
      )}
      <IconButton path={PENCIL} label={words.editGame(game)} onClick={() => setAsking('name')} />
      {asking === 'name' && (
        <Dialog title={game} onClose={() => close()}>
          <form class={styles.form} onSubmit={rename}>
            <label for="game-name">
              {say(hallWords).name}
              <NameInput id="game-name" defaultValue={entry.name} />
            </label>
            <div class="row">
              <Button onClick={() => setAsking('delete')}>{words.delete}</Button>
              <Button onClick={close}>{say(webWords).cancel}</Button>
              <Button isPrimary>{words.rename}</Button>
            </div>
          </form>
        </Dialog>
      )}
      {asking === 'delete' && (
        <Confirm
          question={words.sureToDelete(game)}
          action={words.delete}
          onAnswer={(isSure) => close(isSure ? records.delete(entry.id) : undefined)}
        />
      )}
    </td>
  );
}
