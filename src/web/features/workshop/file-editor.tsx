import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { describeError } from '../../../i18n/problem.ts';
import { makeRuleFile, ruleFileText } from '../../../rules/write.ts';
import { useFeatureState } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { ToggleRow } from '../../ui/fields.tsx';
import { language, say } from '../../ui/language.ts';
import { Workshop } from './draft.ts';
import { workshopWords } from './words.ts';
import styles from './workshop.module.css';

/** The draft as a rule file. Each edit that reads well takes effect at once. */
export function FileEditor(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const [isFull, setFull] = useState(false);
  const problemId = useId();
  const { text: own, faultyText } = workshop.draft.value;
  // The full text is only shown, beside the player's own, until they type in it.
  const [shownOver, setShownOver] = useState<string | undefined>();
  const isWrittenOut = isFull && shownOver === own;
  const text = isWrittenOut ? ruleFileText(makeRuleFile(workshop.finished.value)) : workshop.fileText.value;
  const words = say(workshopWords);
  return (
    <>
      <ToggleRow
        label={words.writeOut}
        help={words.fileHelp}
        value={isFull}
        onChange={(isOn) => {
          setFull(isOn);
          setShownOver(own);
        }}
      />
      <textarea
        class={`input ${styles.file}`}
        aria-label={words.file}
        aria-invalid={faultyText !== null}
        aria-describedby={problemId}
        spellcheck={false}
        autocapitalize="off"
        value={faultyText ?? text}
        onInput={(event) => workshop.rewrite(event.currentTarget.value)}
      />
      <p id={problemId} class={styles.problem} role="status">
        {workshop.fault.value ? describeError(workshop.fault.value, language.value) : ''}
      </p>
      {faultyText !== null && <Button onClick={() => workshop.dropFaultyText()}>{words.lastGood}</Button>}
    </>
  );
}
