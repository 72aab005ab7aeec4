import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rules } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { webWords } from '../../../i18n/web.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { findRuleName } from '../../../rules/built-in.ts';
import { useDevices } from '../../game/context.ts';
import { useServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import styles from './home.module.css';

/** The room for a card's picture, in rem. */
const PICTURE = { width: 7.2, height: 11.4 };

interface Props {
  readonly onPlay: () => void;
}

/** The rule sets, each a small board in its own skin. */
export function RuleSetPicker({ onPlay }: Props): JSX.Element {
  const { ruleSets } = useServices();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picked = list.current?.querySelector<HTMLElement>(':checked');
    picked?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    picked?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, []);
  return (
    <div ref={list} class={styles.ruleSets} role="radiogroup" aria-label={say(webWords).ruleSet}>
      {ruleSets.all.value.map((rules) => (
        <Card key={rules.name} rules={rules} onPlay={onPlay} />
      ))}
    </div>
  );
}

function Card({ rules, onPlay }: Props & { readonly rules: Rules }): JSX.Element {
  const { ruleSets, settings } = useServices();
  const devices = useDevices();
  const skins = devices.skins.value;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // As in the style sheet, big text enlarges a picture only where the window is tall enough.
  const unit = Math.min(rem, Math.max(208, 0.3 * innerHeight) / 13);
  const cell = unit * Math.min(PICTURE.width / rules.field.width, PICTURE.height / rules.field.height);
  const builtIn = findRuleName(rules.name);
  return (
    <label class={styles.card}>
      <input
        type="radio"
        name="rules"
        value={rules.name}
        checked={rules === ruleSets.selection.value.rules}
        onChange={() => settings.change({ rules: rules.name })}
        onDblClick={onPlay}
      />
      <span class={styles.cardPicture} style={{ background: devices.lookFor(rules, rules.skin).palette.page }}>
        {skins && <skins.SamplePicture rules={rules} cell={cell} />}
      </span>
      <strong>{rulesTitle(rules.name, say(gameWords))}</strong>
      <small>{builtIn ? say(gameWords).ruleSets[builtIn].pitch : say(webWords).ownRules}</small>
    </label>
  );
}
