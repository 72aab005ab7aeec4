import type { JSX } from 'preact';
import { DEFAULT_HANDLING } from '../../../engine/action.ts';
import { gameWords } from '../../../i18n/game.ts';
import { settingsWords } from '../../../i18n/settings.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { SETTING_SECTIONS } from '../../../present/setting-rows.ts';
import { BUILT_IN } from '../../../rules/built-in.ts';
import { TryBoard } from '../../game/stage/try-board.tsx';
import { useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { SettingList } from './rows.tsx';
import styles from './settings.module.css';

export function HandlingSection(): JSX.Element {
  const { games, ruleSets, settings } = useServices();
  const words = say(settingsWords);
  const { rules } = ruleSets.selection.value;
  const sampled = Object.values(BUILT_IN).filter(({ controls }) => controls.kind !== 'timed');
  return (
    <Section title={words.handling}>
      <div class={styles.handling}>
        <div>
          <SettingList names={SETTING_SECTIONS.handling} />
          <div data-form-row>
            <p class="form-name quiet">
              {words.ownTiming(sampled.map(({ name }) => rulesTitle(name, say(gameWords))))}{' '}
              {games.current.value?.session.status === 'paused' && words.nextGame}
            </p>
            <Button onClick={() => settings.change({ handling: DEFAULT_HANDLING, ghost: 'rules' })}>
              {words.reset}
            </Button>
          </div>
        </div>
        <TryBoard rules={rules.controls.kind === 'timed' ? rules : BUILT_IN.modern} />
      </div>
    </Section>
  );
}
