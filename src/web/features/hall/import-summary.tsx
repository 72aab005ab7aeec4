import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { settingChanges } from '../../../present/setting-changes.ts';
import { useAllServices, useServices } from '../../services/context.ts';
import { transferOf } from '../../services/transfer.ts';
import { Button } from '../../ui/button.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './hall.module.css';

const COPIES_NAMED = 5;

/** Says what the file just imported holds, and offers its settings. */
export function ImportSummary(): JSX.Element | null {
  const { settings } = useServices();
  const { lastImport } = transferOf(useAllServices());
  const dismiss = (): void => {
    lastImport.value = null;
  };
  useEffect(() => dismiss, []);
  const file = lastImport.value;
  if (!file) return null;
  const words = say(hallPageWords).file;
  // A name belongs to a player, and is no setting to take.
  const offered = { ...settings.value, ...file.settings, name: settings.value.name };
  const changes = settingChanges(settings.value, offered, language.value);
  const take = (): void => {
    settings.change(offered);
    dismiss();
  };
  return (
    <div class={`row ${styles.importSummary}`}>
      <p class="quiet" role="status">
        {words.holds(file.games, file.ownRules?.length ?? 0, file.lessons?.solved.length ?? 0)}{' '}
        {file.copies.slice(0, COPIES_NAMED).join(' ')}{' '}
        {file.copies.length > COPIES_NAMED && say(hallWords).moreCopies(file.copies.length - COPIES_NAMED)}{' '}
        {changes.length > 0 && words.differs(changes)}
      </p>
      {changes.length > 0 && (
        <>
          <Button onClick={take}>{words.take}</Button>
          <Button onClick={dismiss}>{words.keep}</Button>
        </>
      )}
    </div>
  );
}
