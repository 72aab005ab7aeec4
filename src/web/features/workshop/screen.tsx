import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Rules } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { webWords } from '../../../i18n/web.ts';
import { liveFigures, rulesTitle } from '../../../present/figures.ts';
import type { SavedDraft } from '../../../records/drafts.ts';
import { parseRulesLink } from '../../../records/links/rules.ts';
import { MAX_NAME_LENGTH } from '../../../rules/schema.ts';
import { keysFor } from '../../../session/keys.ts';
import { KeyList } from '../../game/key-list.tsx';
import { TryBoard } from '../../game/stage/try-board.tsx';
import type { ScreenProps } from '../../platform/router.ts';
import { useFeatureState, useServices } from '../../services/context.ts';
import { Choices } from '../../ui/choices.tsx';
import { SelectRow } from '../../ui/fields.tsx';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { DraftActions, Exchange } from './actions.tsx';
import type { Topic } from './draft.ts';
import { Workshop } from './draft.ts';
import { EXAMPLES } from './examples.ts';
import { TOPICS } from './topics.tsx';
import { workshopWords } from './words.ts';
import styles from './workshop.module.css';

/** `#/workshop/<text>` carries a shared rule file. */
export default function WorkshopScreen({ arg }: ScreenProps): JSX.Element {
  const { notices, router, ruleSets, settings } = useServices();
  const workshop = useFeatureState(Workshop);
  const words = say(workshopWords);
  const Form = TOPICS[workshop.topic.value];
  /** Nothing is saved until the player says so. */
  const open = (rules: Rules): void => {
    workshop.openRules(rules);
    const { source, name } = workshop.draft.peek();
    if (source === null) notices.notify(words.openedIt(name));
  };
  useEffect(() => {
    if (arg === '') return;
    // The address stops naming the link, or going back to it would undo the player's edits.
    const forget = (): void => void (router.route.peek().arg === arg && router.go('workshop', 'replace'));
    parseRulesLink(arg).then(open, notices.report).finally(forget);
  }, [arg]);
  useLayoutEffect(() => {
    if (ruleSets.opened.value) open(ruleSets.opened.value);
    ruleSets.opened.value = null;
  }, [ruleSets.opened.value]);
  return (
    <Page title={say(webWords).places.workshop} actions={<Exchange />}>
      <div class={styles.workshop}>
        <section class={styles.bench} aria-label={words.tryIt}>
          <TryBoard isCompact rules={workshop.draft.value.rules} figures={(game) => liveFigures(game).slice(0, 3)} />
          <KeyList class={`${styles.keys} quiet`} keys={keysFor(workshop.draft.value.rules, settings.value)} />
          <DraftActions />
        </section>
        <div class={styles.form}>
          <Identity />
          <div class={`section ${styles.parts}`}>
            <Choices
              label={words.topic}
              value={workshop.topic.value}
              options={(Object.keys(TOPICS) as Topic[]).map((name) => [name, words.topics[name]])}
              onChange={(name) => {
                workshop.topic.value = name;
              }}
            />
            <Form />
          </div>
        </div>
      </div>
    </Page>
  );
}

function Identity(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const words = say(workshopWords);
  const { id, source, name } = workshop.draft.value;
  const picked = workshop.startingPoints().find((set) => set.name === source);
  const titleOf = (set: Rules): string => {
    const example = EXAMPLES.find(({ rules }) => rules === set);
    return example ? words.examples[example.title] : rulesTitle(set.name, say(gameWords));
  };
  const options = workshop.startingPoints().map((set): [Rules | SavedDraft | undefined, string] => [set, titleOf(set)]);
  if (!picked) options.push([undefined, words.unsaved]);
  for (const saved of workshop.drafts.current.value)
    if (saved.id !== id) options.push([saved, words.draft(saved.rules.name)]);
  return (
    <div class={`section ${styles.identity}`}>
      <SelectRow
        label={words.startFrom}
        value={picked}
        options={options}
        onChange={(set) => set && ('rules' in set ? workshop.resume(set) : workshop.startFrom(set))}
      />
      <label data-form-row>
        <span class="form-name">{words.name}</span>
        <input
          class="input"
          maxLength={MAX_NAME_LENGTH}
          spellcheck={false}
          value={name}
          onInput={(event) => workshop.rename(event.currentTarget.value)}
          onChange={() => workshop.rename(workshop.finished.peek().name)}
        />
      </label>
    </div>
  );
}
