import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { Rules } from '../../../engine/rules.ts';
import { describeError } from '../../../i18n/problem.ts';
import { makeRuleFile, makeShortRuleFile, ruleFileText } from '../../../rules/write.ts';
import { useFeatureState } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { ToggleRow } from '../../ui/fields.tsx';
import { language, say } from '../../ui/language.ts';
import { Workshop } from './draft.ts';
import { workshopWords } from './words.ts';
import styles from './workshop.module.css';

/** The player's own text, which stands for as long as the rules are the ones that it left. */
interface Typed {
  readonly text: string;
  readonly rules: Rules;
}

/** The draft as a rule file. Each edit that reads well takes effect at once. */
export function FileEditor(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const [isFull, setFull] = useState(false);
  const [lastTyped, setTyped] = useState<Typed | null>(null);
  const problemId = useId();
  const rules = workshop.finished.value;
  const typed = lastTyped?.rules === rules ? lastTyped : null;
  const text = useMemo(
    () => typed?.text ?? ruleFileText(isFull ? makeRuleFile(rules) : makeShortRuleFile(rules)),
    [typed, rules, isFull],
  );
  const { faultyText } = workshop.draft.value;
  const read = (next: string): void => {
    workshop.rewrite(next);
    if (workshop.draft.peek().faultyText === null) setTyped({ text: next, rules: workshop.finished.peek() });
  };
  const words = say(workshopWords);
  return (
    <>
      <ToggleRow
        label={words.writeOut}
        help={words.fileHelp}
        value={isFull}
        onChange={(isOn) => {
          setFull(isOn);
          setTyped(null);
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
        onInput={(event) => read(event.currentTarget.value)}
      />
      <p id={problemId} class={styles.problem} role="status">
        {workshop.fault.value ? describeError(workshop.fault.value, language.value) : ''}
      </p>
      {faultyText !== null && <Button onClick={() => workshop.dropFaultyText()}>{words.lastGood}</Button>}
    </>
  );
}
