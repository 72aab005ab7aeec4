import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hallPageWords, hallWords } from '../../../i18n/words.ts';
import { settingChanges } from '../../../present/setting-changes.ts';
import { language, say } from '../../language.ts';
import { changeSettings, settings } from '../../state.ts';
import { lastImport } from '../../storage/backup.ts';
import { Button } from '../../ui/button.tsx';

const COPIES_NAMED = 5;

function dismiss(): void {
  lastImport.value = null;
}

/** Says what the file just imported holds, and offers its settings. */
export function ImportSummary(): JSX.Element | null {
  useEffect(() => dismiss, []);
  const file = lastImport.value;
  if (!file) return null;
  const words = say(hallPageWords).file;
  const changes = file.settings ? settingChanges(settings.value, file.settings, language.value) : [];
  const take = (): void => {
    changeSettings({ ...file.settings });
    dismiss();
  };
  return (
    <div class="row import-summary">
      <p class="quiet">
        {words.holds(file.games, file.ownRules.length, file.lessons.solved.length)}{' '}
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
