import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { rulesWords } from '../../../i18n/rules.ts';
import { withOptionalParts } from '../../../rules/defaults.ts';
import type { Part, Table } from '../../../rules/parts.ts';
import { useFeatureState } from '../../services/context.ts';
import { SliderRow } from '../../ui/fields.tsx';
import { say } from '../../ui/language.ts';
import { Workshop } from './draft.ts';
import { workshopWords } from './words.ts';

interface Slider {
  readonly min: number;
  readonly max: number;
  /** Other values of the part that this one may not pass, where its kind has them. */
  readonly notBelow?: string;
  readonly notAbove?: string;
  /** A lower bound within the part, which this value pushes down before it. */
  readonly pushes?: string;
  readonly step?: number;
  readonly unit?: 'ms' | 'frames' | 'percent';
}

type Figure = keyof typeof workshopWords.en.figures;

/** The stretch of each number that is worth playing. The rule file reaches further. */
const SLIDERS: Readonly<Record<Figure, Slider>> = {
  'field.width': { min: 4, max: 24 },
  'field.height': { min: 4, max: 40 },
  'field.hidden': { min: 0, max: 20 },
  'ghost.level': { min: 1, max: 200 },
  'stack.frames': { min: 0, max: 900, step: 30, unit: 'frames' },
  'randomizer.size': { min: 1, max: 12 },
  'randomizer.tries': { min: 1, max: 20 },
  'controls.das': { min: 1, notBelow: 'repeat', max: 30, unit: 'frames' },
  'controls.repeat': { min: 1, max: 30, notAbove: 'das', unit: 'frames' },
  'controls.firstPieceDelay': { min: 0, max: 180, unit: 'frames' },
  'gravity.ms': { min: 10, max: 2000, pushes: 'leastMs', step: 10, unit: 'ms' },
  'gravity.stepMs': { min: 0, max: 200, step: 5, unit: 'ms' },
  'gravity.leastMs': { min: 10, max: 1000, notAbove: 'ms', step: 10, unit: 'ms' },
  'lock.frames': { min: 1, max: 120, unit: 'frames' },
  'lock.resets': { min: 0, max: 50 },
  'entryDelay.frames': { min: 0, max: 60, unit: 'frames' },
  'clearDelay.frames': { min: 0, max: 60, unit: 'frames' },
  'scoring.piece': { min: 0, max: 100 },
  'scoring.row': { min: 0, max: 20 },
  'scoring.line': { min: 0, max: 1000, step: 10 },
  'levels.every': { min: 1, max: 50 },
  'levels.maxStart': { min: 0, notBelow: 'first', max: 30 },
  'levels.last': { min: 99, max: 1999, step: 100 },
  'attack.backToBack': { min: 0, max: 10 },
  'attack.chargeFrom': { min: 0, max: 10 },
  'attack.comboPercent': { min: 0, max: 100, step: 5, unit: 'percent' },
  'attack.perfect': { min: 0, max: 20 },
  'garbage.delayFrames': { min: 0, max: 180, unit: 'frames' },
  'garbage.messiness': { min: 0, max: 100, step: 5, unit: 'percent' },
  'garbage.backfire': { min: 0, max: 200, step: 10, unit: 'percent' },
  'garbage.cap': { min: 1, max: 20 },
  'ending.lines': { min: 0, max: 500, step: 10 },
  'ending.score': { min: 100, max: 10_000, step: 100 },
};

/** A rule set leaves these out while they are 0. */
const UNSET: Partial<Record<Part, Table>> = {
  attack: { comboPercent: 0, chargeFrom: 0 },
  garbage: { messiness: 0, backfire: 0 },
};

/** These do nothing where the level never changes. */
const BY_LEVEL: readonly Figure[] = ['gravity.stepMs', 'gravity.leastMs'];

/** A slider for each number that the part's present kind has. */
export function Figures({ part }: { readonly part: Part }): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const values: Table = { ...UNSET[part], ...(withOptionalParts(workshop.draft.value.rules)[part] as Table) };
  const words = say(workshopWords);
  const noGoal = 'score' in values ? say(rulesWords).none : say(gameWords).modes.endless;
  const rows = Object.entries(values).flatMap(([key, held]) => {
    const figure = `${part}.${key}` as Figure;
    if (!(figure in SLIDERS) || (BY_LEVEL.includes(figure) && workshop.draft.value.rules.levels.kind === 'fixed'))
      return [];
    const { min, max, notBelow = '', notAbove = '', pushes = '', step, unit } = SLIDERS[figure];
    // A marathon with no goal sits at the slider's zero.
    const isGoal = figure === 'ending.lines';
    const value = Number(held);
    const zero = isGoal ? noGoal : figure === 'attack.chargeFrom' && say(rulesWords).none;
    const text = (value === 0 && zero) || (unit ? words[unit](value) : String(value));
    return (
      <SliderRow
        key={key}
        label={words.figures[figure]}
        min={Math.min(value, Number(values[notBelow] ?? min))}
        max={Math.max(value, Number(values[notAbove] ?? max))}
        {...{ value, step, text }}
        onChange={(next) =>
          workshop.changeValue(
            part,
            key,
            isGoal && next === 0 ? null : next,
            next < Number(values[pushes]) ? { [pushes]: next } : {},
          )
        }
      />
    );
  });
  return <>{rows}</>;
}
