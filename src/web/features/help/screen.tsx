import type { ComponentChildren, JSX } from 'preact';
import type { Rules } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { helpWords } from '../../../i18n/help.ts';
import { rulesWords } from '../../../i18n/rules.ts';
import { webWords } from '../../../i18n/web.ts';
import { CLASSICS } from '../../../present/classic-scenes.ts';
import { nameToCompare } from '../../../present/compare-rules.ts';
import { describePart } from '../../../present/describe-rules.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { CONTROLS } from '../../../records/settings.ts';
import { findRuleName } from '../../../rules/built-in.ts';
import { CLASSIC_LETTERS, HELP_KEYS, hasClassicKeys } from '../../../session/commands.ts';
import { keysFor } from '../../../session/keys.ts';
import { useDevices } from '../../game/context.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { pathOf, type ScreenProps } from '../../platform/router.ts';
import { useServices } from '../../services/context.ts';
import { useKeys } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import styles from './help.module.css';
import { TouchHelp } from './touch.tsx';

/** The parts that a player feels. The workshop shows the rest. */
const PARTS = ['scoring', 'levels', 'lock', 'kicks', 'randomizer', 'previews', 'ghost', 'stack', 'ending'] as const;

type Row = readonly [name: string, value: ComponentChildren];

function Rows({ rows }: { readonly rows: readonly Row[] }): JSX.Element {
  return (
    <table class="table">
      {rows.map(([name, value]) => (
        <tr>
          <th scope="row">{name}</th>
          <td>{value}</td>
        </tr>
      ))}
    </table>
  );
}

function useKeyRows(rules: Rules): Row[] {
  const { settings } = useServices();
  const devices = useDevices();
  const words = say(helpWords);
  const { controls, resume } = say(gameWords);
  const keys = keysFor(rules, settings.value);
  const named: [string, string[]][] = CONTROLS.map((control) => [
    controls[control],
    keys[control].map(devices.keyboard.labelOf),
  ]);
  const bound = named.flatMap(([, labels]) => labels);
  const free = (...labels: string[]): string[] => labels.filter((label) => !bound.includes(label));
  if (hasClassicKeys(rules, settings.value)) {
    named.push([resume, free(CLASSIC_LETTERS.resume)], [words.again, free(CLASSIC_LETTERS.retry)]);
    named.push([words.quit, free(CLASSIC_LETTERS.quit)]);
  }
  named.push([words.mute, free('M')], [words.help, free(...HELP_KEYS.map(devices.keyboard.labelOf))]);
  return named
    .filter(([, labels]) => labels.length > 0)
    .map(([name, labels]) => [name, labels.map((label) => <kbd>{label}</kbd>)]);
}

/** How to play the chosen rule set or, at `#/help/play`, the game that is paused. */
export default function Help({ arg }: ScreenProps): JSX.Element {
  const { games, media, router, ruleSets } = useServices();
  const devices = useDevices();
  const session = arg === 'play' ? games.current.value?.session : null;
  const rules = session?.setup.rules ?? ruleSets.selection.value.rules;
  const builtIn = findRuleName(rules.name);
  const back = session ? 'play' : '';
  const words = say(helpWords);
  const { places, modes, aims } = say(webWords);
  useKeys(({ key, code }) => {
    const closes = key === '?' || HELP_KEYS.includes(code);
    if (closes) router.goBack(back);
    return closes;
  });
  return (
    <Page title={`${places.help} · ${rulesTitle(rules.name, say(gameWords))}`} back={back}>
      <p class={styles.basics}>{words.basics}</p>
      {builtIn && <p class={styles.basics}>{words.tips[builtIn]}</p>}
      <div class="row">
        <ScreenLink to="lessons">{words.firstTime}</ScreenLink>
        {CLASSICS.some((name) => name === builtIn) && (
          <ScreenLink to={`classics/${builtIn}`}>{words.about(rulesTitle(rules.name, say(gameWords)))}</ScreenLink>
        )}
        <ScreenLink to={pathOf('compare', nameToCompare(rules, ruleSets.all.value))}>{words.compareWith}</ScreenLink>
        <ScreenLink to={`settings/${back}`}>{words.changeKeys}</ScreenLink>
      </div>
      <div class={styles.columns}>
        {(media.isTouch.value || devices.touch.value) && <TouchHelp rules={rules} />}
        <Section title={words.keys}>
          <Rows rows={useKeyRows(rules)} />
        </Section>
        <Section title={words.rules}>
          <Rows
            rows={PARTS.filter((part) => part in rules).map((part) => [
              say(rulesWords).parts[part],
              describePart(rules, part, language.value),
            ])}
          />
        </Section>
        <Section title={words.modes}>
          <Rows rows={(Object.keys(modes) as (keyof typeof modes)[]).map((mode) => [modes[mode], aims[mode]])} />
        </Section>
      </div>
    </Page>
  );
}
