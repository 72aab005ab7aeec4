import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { workshopProblem } from '../../../i18n/problems/workshop.ts';
import { webWords } from '../../../i18n/web.ts';
import { makeRulesLink } from '../../../records/links/rules.ts';
import { findNamed, ownRulesStore, withSet } from '../../../records/own-rules.ts';
import { isSame } from '../../../rules/write.ts';
import { download, pickFile } from '../../platform/files.ts';
import { linkTo } from '../../platform/router.ts';
import { useAllServices, useFeatureState, useServices } from '../../services/context.ts';
import { openFile } from '../../services/open-file.ts';
import { Button } from '../../ui/button.tsx';
import { useCopy } from '../../ui/clipboard.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { say } from '../../ui/language.ts';
import { Workshop } from './draft.ts';
import { workshopWords } from './words.ts';
import styles from './workshop.module.css';

/** While the file has an error or a piece is half drawn, the draft's rules lag behind. Then an action shows why instead. */
function useIfPlayable(): (act: () => void) => () => void {
  const { notices } = useServices();
  const workshop = useFeatureState(Workshop);
  return (act) => () => {
    const piece = workshop.sketchedPiece();
    if (workshop.draft.peek().faultyText !== null) {
      workshop.topic.value = 'file';
      notices.report(workshopProblem.faultyFile());
    } else if (piece) {
      workshop.showSketch();
      notices.notify(say(workshopWords).drawing.unfinished(piece));
    } else act();
  };
}

/** The ways that a rule set enters and leaves the page. */
export function Exchange(): JSX.Element {
  const copyText = useCopy();
  const services = useAllServices();
  const workshop = useFeatureState(Workshop);
  const words = say(workshopWords);
  const ifPlayable = useIfPlayable();
  const exportFile = (): void => download(`${workshop.finished.peek().name}.json`, `${workshop.exportText()}\n`);
  return (
    <>
      <Button onClick={() => pickFile((file) => openFile(services, file))}>{words.import}</Button>
      <Button onClick={ifPlayable(exportFile)}>{words.export}</Button>
      <Button
        onClick={ifPlayable(() =>
          copyText(makeRulesLink(workshop.finished.peek()).then((text) => linkTo(`workshop/${text}`))),
        )}
      >
        {words.share}
      </Button>
    </>
  );
}

export function DraftActions(): JSX.Element {
  const { games, notices, ruleSets, settings, stored } = useAllServices();
  const workshop = useFeatureState(Workshop);
  const [asking, setAsking] = useState<'replace' | 'delete' | null>(null);
  const words = say(workshopWords);
  const ifPlayable = useIfPlayable();
  const rules = workshop.finished.value;
  const namesake = findNamed(ruleSets.own.value, rules.name);
  const edited = ruleSets.own.value.find(({ name }) => name === workshop.draft.value.source);
  const isSaved = isSame(namesake, rules) && workshop.draft.value.faultyText === null && !workshop.sketchedPiece();
  const isDraft = workshop.drafts.current.value.some(({ id }) => id === workshop.draft.value.id);
  const save = (): void => {
    stored(ownRulesStore).update((sets) => withSet(sets, rules));
    workshop.markSaved(rules.name);
    settings.change({ rules: rules.name });
    notices.notify(words.savedTo(rules.name));
  };
  const ifSure = (act: () => void) => (isSure: boolean) => {
    setAsking(null);
    if (isSure) act();
  };
  return (
    <div class={`row ${styles.actions}`}>
      <Button
        isPrimary
        onClick={ifPlayable(() => games.playSelection({ rules, mode: 'marathon', seed: null }, { kind: 'trial' }))}
      >
        {say(webWords).play}
      </Button>
      <Button onClick={ifPlayable(() => (namesake && namesake !== edited && !isSaved ? setAsking('replace') : save()))}>
        {isSaved ? words.saved : words.save}
      </Button>
      <Button disabled={!workshop.canUndo.value} onClick={() => workshop.undo()}>
        {words.undo}
      </Button>
      {isDraft && <Button onClick={() => workshop.discard()}>{words.discard}</Button>}
      {edited && !isDraft && <Button onClick={() => setAsking('delete')}>{words.delete}</Button>}
      {asking === 'replace' && (
        <Confirm question={words.replaceIt(rules.name)} action={words.replace} onAnswer={ifSure(save)} />
      )}
      {asking === 'delete' && edited && (
        <Confirm
          question={words.deleteIt(edited.name)}
          action={words.delete}
          onAnswer={ifSure(() =>
            stored(ownRulesStore).update((sets) => sets.filter(({ name }) => name !== edited.name)),
          )}
        />
      )}
    </div>
  );
}
