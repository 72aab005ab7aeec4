import type { JSX } from 'preact';
import { DEFAULT_HANDLING } from '../../../engine/action.ts';
import { gameWords } from '../../../i18n/game.ts';
import { settingsWords } from '../../../i18n/settings.ts';
import { webWords } from '../../../i18n/web.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { SETTING_SECTIONS, type SettingRows } from '../../../present/setting-rows.ts';
import { BUILT_IN } from '../../../rules/built-in.ts';
import { TryBoard } from '../../game/stage/try-board.tsx';
import { useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Fold } from '../../ui/fold.tsx';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { SettingList, useSettingRows } from './rows.tsx';
import styles from './settings.module.css';

/** What most players tune. The rest is folded away. */
const MAIN: readonly (keyof SettingRows)[] = ['das', 'arr', 'softDrop'];

export function HandlingSection(): JSX.Element {
  const { games, ruleSets, settings } = useServices();
  const words = say(settingsWords);
  const { rules } = ruleSets.selection.value;
  const rows = useSettingRows();
  const rest = SETTING_SECTIONS.handling.filter((name) => !MAIN.includes(name));
  const sampled = Object.values(BUILT_IN).filter(({ controls }) => controls.kind !== 'timed');
  return (
    <Section title={words.handling}>
      <div class={styles.handling}>
        <div>
          <SettingList names={MAIN} />
          <Fold
            name="handling"
            title={say(webWords).morePlaces}
            summary={rest.map((name) => rows[name].label).join(' · ')}
          >
            <SettingList names={rest} />
            <Button onClick={() => settings.change({ handling: DEFAULT_HANDLING, ghost: 'rules' })}>
              {words.reset}
            </Button>
          </Fold>
          <p class={`quiet ${styles.ownTiming}`}>
            {words.ownTiming(sampled.map(({ name }) => rulesTitle(name, say(gameWords))))}{' '}
            {games.current.value?.session.status === 'paused' && words.nextGame}
          </p>
        </div>
        <TryBoard rules={rules.controls.kind === 'timed' ? rules : BUILT_IN.modern} />
      </div>
    </Section>
  );
}
