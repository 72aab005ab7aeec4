import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TURNS } from '../../../engine/action.ts';
import { CLEAR_KINDS } from '../../../engine/clear.ts';
import { frameGain, rowCost } from '../../../engine/gravity.ts';
import { byPiece } from '../../../engine/piece.ts';
import type { Gravity, Kicks } from '../../../engine/rules.ts';
import { featWords } from '../../../i18n/feats.ts';
import { gameWords } from '../../../i18n/game.ts';
import { rulesWords } from '../../../i18n/rules.ts';
import { type Kinded, kindSentence, kindWords } from '../../../present/describe-rules.ts';
import type { RuleName } from '../../../rules/built-in.ts';
import { BUILT_IN, RULE_NAMES } from '../../../rules/built-in.ts';
import { needsFourRotations, twoRotationPiece } from '../../../rules/check.ts';
import { withOptionalParts } from '../../../rules/defaults.ts';
import type { Part, Table } from '../../../rules/parts.ts';
import { kindsOf } from '../../../rules/parts.ts';
import { isUsualPiece } from '../../../rules/pieces.ts';
import { isSame } from '../../../rules/write.ts';
import { useFeatureState, useServices } from '../../services/context.ts';
import { SelectRow, ToggleRow } from '../../ui/fields.tsx';
import { language, say } from '../../ui/language.ts';
import { Workshop } from './draft.ts';
import { Figures } from './figures.tsx';
import { ShapeEditor } from './shape-editor.tsx';
import { workshopWords } from './words.ts';
import styles from './workshop.module.css';

/** A value that this many sets share is not named after any of them. */
const COMMON = 3;

interface PresetProps {
  readonly part: Exclude<Kinded, 'down'> | 'shapes';
  readonly help: string;
  readonly textOf: (preset: Preset) => string;
  readonly onPick: (preset: Preset) => void;
}

function PresetRow({ part, help, textOf, onPick }: PresetProps): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const presets = useMemo(() => presetsOf(part), [part]);
  const picked = presets.find(({ value }) => isSame(value, withOptionalParts(workshop.draft.value.rules)[part]));
  const options = presets.map((preset): [Preset | undefined, string] => [preset, textOf(preset)]);
  if (!picked) options.push([undefined, say(workshopWords).edited]);
  const label = say(rulesWords).parts[part];
  return <SelectRow {...{ label, help, options }} value={picked} onChange={(preset) => preset && onPick(preset)} />;
}

/** A table of speeds is too long to read here, so its ends stand for it. */
function speedRange(gravity: Gravity): string | null {
  if (!('table' in gravity)) return null;
  const speeds = gravity.table.map(([level]) => (60 * frameGain(gravity, level, 0)) / rowCost(gravity, level));
  const rounded = (speed: number): number => Number(speed.toPrecision(2));
  return say(workshopWords).speedRange(rounded(Math.min(...speeds)), rounded(Math.max(...speeds)));
}

/** A part that comes in kinds: which one, and then its numbers. */
export function KindRows({ part }: { readonly part: Exclude<Kinded, 'down'> }): JSX.Element {
  const { notices } = useServices();
  const workshop = useFeatureState(Workshop);
  const { rules } = workshop.draft.value;
  const help =
    (part === 'gravity' && speedRange(rules.gravity)) ||
    kindSentence(part, withOptionalParts(rules)[part], language.value);
  const textOf = ({ value, sets }: Preset): string => {
    const [title] = kindWords(part, String(value.kind), language.value);
    return sets.length > 0 && sets.length < COMMON ? `${title} · ${say(gameWords).ruleSets[sets[0]].title}` : title;
  };
  const onPick = ({ value }: Preset): void => {
    const clashes = part === 'kicks' && needsFourRotations(value as Kicks) && twoRotationPiece(rules.shapes);
    if (!clashes) {
      workshop.change({ [part]: value });
      return;
    }
    const shapes = byPiece(rules.shapes, (own, piece) =>
      isUsualPiece(rules.shapes, piece) ? BUILT_IN.modern.shapes[piece] : own,
    );
    workshop.setShapes(shapes, { kicks: value });
    notices.notify(say(workshopWords).shapesChanged);
  };
  return (
    <div class={styles.part}>
      <PresetRow {...{ part, textOf, onPick }} help={help} />
      <Figures part={part} />
      {part === 'scoring' && <LinePoints />}
    </div>
  );
}

function LinePoints(): JSX.Element | null {
  const workshop = useFeatureState(Workshop);
  const { scoring } = workshop.draft.value.rules;
  if (!('points' in scoring)) return null;
  const { clears } = say(featWords);
  const setPoints = (index: number, { value, validity, valueAsNumber }: HTMLInputElement): void => {
    if (value !== '' && validity.valid)
      workshop.changeValue('scoring', 'points', scoring.points.with(index, valueAsNumber));
  };
  // The rules refuse what the field does, and say why.
  const explainRefusal = (index: number, { value, validity, valueAsNumber }: HTMLInputElement): void => {
    if (value !== '' && !validity.valid)
      workshop.changeValue('scoring', 'points', scoring.points.with(index, valueAsNumber));
  };
  return (
    <div class={styles.points}>
      {CLEAR_KINDS.slice(0, scoring.points.length).map((kind, index) => (
        <label>
          {clears[kind]}
          <input
            class="input"
            type="number"
            min={0}
            max={1_000_000}
            value={scoring.points[index]}
            onInput={(event) => setPoints(index, event.currentTarget)}
            onChange={({ currentTarget }) => explainRefusal(index, currentTarget)}
            onBlur={(event) => Object.assign(event.currentTarget, { value: scoring.points[index] })}
          />
        </label>
      ))}
    </div>
  );
}

export function ShapeRows(): JSX.Element {
  const { notices } = useServices();
  const workshop = useFeatureState(Workshop);
  const { rules } = workshop.draft.value;
  const words = say(workshopWords);
  const onPick = ({ sets }: Preset): void => {
    const lender = BUILT_IN[sets[0]];
    const clashes = needsFourRotations(rules.kicks) && twoRotationPiece(lender.shapes);
    workshop.setShapes(lender.shapes, clashes ? { kicks: lender.kicks } : {});
    if (clashes) notices.notify(words.kicksChanged);
  };
  return (
    <div class={styles.part}>
      <PresetRow
        part="shapes"
        help={Object.values(rules.shapes).some(({ length }) => length === 2) ? words.twoRotations : words.fourRotations}
        textOf={({ sets }) => say(gameWords).ruleSets[sets[0]].title}
        onPick={onPick}
      />
      <ShapeEditor />
    </div>
  );
}

export function TurnRows(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const { turns } = workshop.draft.value.rules;
  return (
    <>
      {TURNS.map((turn) => (
        <ToggleRow
          label={say(gameWords).controls[turn]}
          value={turns.includes(turn)}
          onChange={(isOn) =>
            workshop.change({ turns: TURNS.filter((way) => (way === turn ? isOn : turns.includes(way))) })
          }
        />
      ))}
    </>
  );
}

export function SwitchRow({ part }: { readonly part: 'hold' | 'hardDrop' | 'allSpin' }): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const label = say(rulesWords).parts[part];
  return (
    <ToggleRow
      label={label}
      value={!!workshop.draft.value.rules[part]}
      onChange={(isOn) => workshop.change({ [part]: isOn })}
    />
  );
}

/** A value of a part that can be picked from a list, and the built-in sets that have it. */
interface Preset {
  readonly value: Table;
  readonly sets: readonly RuleName[];
}

/** Every different value that the built-in sets give a part, and the kinds that none uses, kind by kind. */
function presetsOf(part: Part): Preset[] {
  const kinds = kindsOf(part);
  const order = [...kinds.keys()];
  return [...RULE_NAMES.map((name) => withOptionalParts(BUILT_IN[name])[part] as Table), ...kinds.values()]
    .filter((value, index, all) => all.findIndex((other) => isSame(other, value)) === index)
    .sort((a, b) => order.indexOf(String(a.kind)) - order.indexOf(String(b.kind)))
    .map((value) => ({
      value,
      sets: RULE_NAMES.filter((name) => isSame(withOptionalParts(BUILT_IN[name])[part], value)),
    }));
}
