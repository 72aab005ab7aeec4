import type { JSX } from 'preact';
import { ACTIONS } from '../../../engine/action.ts';
import { allows, type Rules } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { helpWords } from '../../../i18n/help.ts';
import { touchWords } from '../../../i18n/touch.ts';
import styles from '../../game/input/touch/hint.module.css';
import { GestureList } from '../../game/input/touch/hint.tsx';
import { ACTION_ICONS } from '../../game/input/touch/icons.ts';
import { Icon } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';

/** Both ways to play by touch, each with only what these rules have. */
export function TouchHelp({ rules }: { readonly rules: Rules }): JSX.Element {
  const { title, schemes } = say(touchWords);
  const words = say(helpWords);
  const turnsBothWays = allows(rules, 'cw') && allows(rules, 'ccw');
  return (
    <>
      <Section title={`${title} · ${schemes.gestures}`}>
        <GestureList rules={rules} footnote={turnsBothWays ? words.tapSides : undefined} />
      </Section>
      <Section title={`${title} · ${schemes.buttons}`}>
        <ul class={styles.gestureList}>
          {ACTIONS.filter((action) => allows(rules, action)).map((action) => (
            <li>
              <Icon path={ACTION_ICONS[action]} />
              {say(gameWords).controls[action]}
            </li>
          ))}
          <li class="quiet">{words.touchButtons}</li>
        </ul>
      </Section>
    </>
  );
}
