import type { JSX } from 'preact';
import { startLevels } from '../../../engine/levels.ts';
import type { Rules } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { webWords } from '../../../i18n/web.ts';
import { type ModeName, modeNamed, modeNamesFor, SOLO_MODES, type SoloModeKind } from '../../../modes/mode.ts';
import { createSetup, startGame } from '../../../modes/setup.ts';
import { formatNumber } from '../../../present/figures.ts';
import { startLevelFor } from '../../../session/selection.ts';
import { useServices } from '../../services/context.ts';
import { Choices } from '../../ui/choices.tsx';
import { say } from '../../ui/language.ts';
import { Stepper } from '../../ui/stepper.tsx';
import styles from './home.module.css';

/** How long a mode's goal is, to sort by and in words. */
function goalLength(name: ModeName, rules: Rules): { readonly count: number; readonly text: string } {
  const game = startGame(createSetup(rules, 0, { mode: modeNamed(name, rules, 0) }));
  const { left, lines, score } = game.config.goal;
  const { unit, count } = left?.(game) ?? { unit: 'lines', count: lines ?? Number.POSITIVE_INFINITY };
  if (!Number.isFinite(count) && score)
    return { count: score, text: `${say(gameWords).figures.score} ${formatNumber(score)}` };
  if (!Number.isFinite(count)) return { count, text: say(gameWords).modes.endless };
  return { count, text: say(webWords)[unit === 'rows' ? 'rows' : 'lines'](count) };
}

export function ModePicker(): JSX.Element {
  const { ruleSets, settings } = useServices();
  const words = say(webWords);
  const { rules, mode } = ruleSets.selection.value;
  const kind = modeNamed(mode, rules, 0).kind as SoloModeKind;
  const goals = modeNamesFor(rules)
    .filter((name) => modeNamed(name, rules, 0).kind === kind)
    .map((name) => ({ name, ...goalLength(name, rules) }))
    .sort((a, b) => a.count - b.count);
  const levels = startLevels(rules.levels);
  const pick = (name: ModeName): void => settings.change({ mode: name });
  const pickLevel = (level: number): void =>
    settings.change({ startLevels: { ...settings.peek().startLevels, [rules.name]: level } });
  const { startLevel } = say(gameWords);
  return (
    <div class={styles.modePicker}>
      <Choices<ModeName>
        label={words.mode}
        value={kind}
        options={SOLO_MODES.map((each) => [each.kind, words.modes[each.kind]])}
        onChange={pick}
      />
      {goals.length > 1 && (
        <Choices<ModeName>
          label={words.goal}
          value={mode}
          options={goals.map(({ name, text }) => [name, text])}
          onChange={pick}
        />
      )}
      {levels.max > levels.min && (
        <div class={styles.startLevel}>
          <small class="quiet">{say(gameWords).figures.level}</small>
          <Stepper label={startLevel} value={startLevelFor(rules, settings.value)} {...levels} onChange={pickLevel} />
        </div>
      )}
      <p class="quiet">{words.aims[kind]}</p>
    </div>
  );
}
