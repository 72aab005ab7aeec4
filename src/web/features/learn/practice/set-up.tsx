import type { JSX } from 'preact';
import { fumenOfBoard, fumenOfGame } from '../../../../coach/fumen/position.ts';
import { gameWords } from '../../../../i18n/game.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import { webWords } from '../../../../i18n/web.ts';
import { rulesTitle } from '../../../../present/figures.ts';
import { isSame } from '../../../../rules/write.ts';
import { useDevices } from '../../../game/context.ts';
import { useFeatureState, useServices } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { useCopy } from '../../../ui/clipboard.tsx';
import { SelectRow, ToggleRow } from '../../../ui/fields.tsx';
import { say } from '../../../ui/language.ts';
import { TextRow } from '../../../ui/text-row.tsx';
import styles from './practice.module.css';
import { PressureButton } from './pressure.tsx';
import { PracticeState } from './state.ts';

export const GRAVITY_KEY = 'KeyG';

/** Rules, gravity, queue and fumen. `onDone` is told when a choice has changed the board. */
export function SetUp({ onDone }: { readonly onDone: () => void }): JSX.Element {
  const { media, notices, ruleSets } = useServices();
  const copyText = useCopy();
  const devices = useDevices();
  const state = useFeatureState(PracticeState);
  const words = say(practiceWords);
  const { game, timeline } = state.practice;
  const listed = ruleSets.all.value.find((rules) => isSame(rules, game.rules));
  const all = listed ? ruleSets.all.value : [...ruleSets.all.value, game.rules];
  const act = (change: () => void): void => {
    change();
    // The game's keys do not act while a field has the focus.
    document.querySelector<HTMLElement>('input:focus, select:focus')?.blur();
    onDone();
  };
  const copy = (make: () => string): void =>
    act(() => {
      try {
        copyText(make());
      } catch (error) {
        notices.report(error);
      }
    });
  return (
    <div>
      <SelectRow
        label={say(webWords).ruleSet}
        value={listed ?? game.rules}
        options={all.map((rules) => [rules, rulesTitle(rules.name, say(gameWords))])}
        onChange={(rules) => act(() => state.setRules(rules))}
      />
      <ToggleRow
        label={
          media.isTouch.value ? words.gravity : words.withKey(words.gravity, devices.keyboard.labelOf(GRAVITY_KEY))
        }
        value={state.practice.conditions.gravity}
        onChange={(isOn) => state.setGravity(isOn)}
      />
      <TextRow
        label={words.queue}
        example="TIOSZ, *p7"
        action={words.setQueue}
        onSubmit={(text) => act(() => state.setQueue(text))}
      />
      <TextRow
        label={words.fumen}
        example={words.fumenExample}
        action={words.load}
        onSubmit={(text) => act(() => state.loadFumen(text))}
      />
      <div class={styles.buttons}>
        <Button onClick={() => copy(() => fumenOfBoard(state.practice.game))}>{words.copyBoard}</Button>
        <Button onClick={() => copy(() => fumenOfGame(timeline.sinceStart()))}>{words.copyGame}</Button>
        <Button onClick={() => act(() => state.start(game.rules))}>{words.newGame}</Button>
        <PressureButton />
      </div>
    </div>
  );
}
