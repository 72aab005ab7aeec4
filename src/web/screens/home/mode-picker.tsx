import type { JSX } from 'preact';
import { startLevels } from '../../../engine/levels.ts';
import type { Rules } from '../../../engine/rules.ts';
import { goalOf, type ModeName, modeNamed, modeNamesFor } from '../../../modes/mode.ts';
import { startLevelFor } from '../../../play/choice.ts';
import { gameWords } from '../../../words/game.ts';
import { webWords } from '../../../words/web.ts';
import { menuChoice } from '../../shelf.ts';
import { changeSettings, say, settings } from '../../state.ts';
import { Choices } from '../../ui/choices.tsx';
import { Stepper } from '../../ui/stepper.tsx';

/** Each kind of mode, with its goals from short to long. */
const GOALS = {
  marathon: ['marathon', 'endless'],
  sprint: ['sprint-20', 'sprint', 'sprint-100'],
  ultra: ['ultra'],
  dig: ['dig', 'dig-18', 'dig-100'],
  daily: ['daily'],
} as const satisfies Record<string, readonly ModeName[]>;
type Kind = keyof typeof GOALS;

function goalText(name: ModeName, rules: Rules): string {
  const { lines, digRows } = goalOf(modeNamed(name, rules, 0), rules);
  if (digRows > 0) return say(webWords).rows(digRows);
  return lines === null ? say(gameWords).modes.endless : say(webWords).lines(lines);
}

export function ModePicker(): JSX.Element {
  const words = say(webWords);
  const { rules, mode } = menuChoice.value;
  const kind = modeNamed(mode, rules, 0).kind as Kind;
  const goals = GOALS[kind].filter((name) => modeNamesFor(rules).includes(name));
  const levels = startLevels(rules.levels);
  const pick = (name: ModeName): void => changeSettings({ mode: name });
  const pickLevel = (level: number): void =>
    changeSettings({ startLevels: { ...settings.peek().startLevels, [rules.name]: level } });
  const { startLevel } = say(gameWords);
  return (
    <div class="mode-picker">
      <Choices<ModeName>
        label={words.mode}
        value={kind}
        options={(Object.keys(GOALS) as Kind[]).map((name) => [name, words.modes[name]])}
        onChange={pick}
      />
      {goals.length > 1 && (
        <Choices<ModeName>
          label={words.goal}
          value={mode}
          options={goals.map((name) => [name, goalText(name, rules)])}
          onChange={pick}
        />
      )}
      {levels.max > levels.min && (
        <div class="row">
          <span class="quiet">{startLevel}</span>
          <Stepper label={startLevel} value={startLevelFor(rules, settings.value)} {...levels} onChange={pickLevel} />
        </div>
      )}
      <p class="quiet">{words.aims[kind]}</p>
    </div>
  );
}
