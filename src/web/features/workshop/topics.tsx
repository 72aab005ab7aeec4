import type { ComponentType, JSX } from 'preact';
import { cancels, SKIN_NAMES } from '../../../engine/rules.ts';
import { scoresSpins } from '../../../engine/scoring.ts';
import { gameWords } from '../../../i18n/game.ts';
import { rulesWords } from '../../../i18n/rules.ts';
import { useFeatureState } from '../../services/context.ts';
import { SelectRow, SliderRow, ToggleRow } from '../../ui/fields.tsx';
import { Fold } from '../../ui/fold.tsx';
import { say } from '../../ui/language.ts';
import type { Topic } from './draft.ts';
import { Workshop } from './draft.ts';
import { Figures } from './figures.tsx';
import { FileEditor } from './file-editor.tsx';
import { KindRows, ShapeRows, SwitchRow, TurnRows } from './rows.tsx';
import { workshopWords } from './words.ts';
import styles from './workshop.module.css';

function Field(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const { ruleSets } = say(gameWords);
  return (
    <>
      <Figures part="field" />
      <KindRows part="ghost" />
      <KindRows part="stack" />
      <SelectRow
        label={say(rulesWords).parts.skin}
        value={workshop.draft.value.rules.skin}
        options={SKIN_NAMES.map((skin) => [skin, skin === 'ink' ? say(workshopWords).ink : ruleSets[skin].title])}
        onChange={(skin) => workshop.change({ skin })}
      />
    </>
  );
}

function Pieces(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const { previews, spawn } = workshop.draft.value.rules;
  return (
    <>
      <ShapeRows />
      <KindRows part="randomizer" />
      <SliderRow
        label={say(rulesWords).parts.previews}
        min={0}
        max={6}
        value={previews}
        text={String(previews)}
        onChange={(count) => workshop.change({ previews: count }, 'previews')}
      />
      <SwitchRow part="hold" />
      <ToggleRow
        label={say(workshopWords).anyWayUp}
        value={spawn.state === 'random'}
        onChange={(isOn) => workshop.changeValue('spawn', 'state', isOn ? 'random' : 'first')}
      />
    </>
  );
}

function Moves(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const { origin, rules } = workshop.draft.value;
  const words = say(workshopWords);
  return (
    <>
      <TurnRows />
      <SwitchRow part="hardDrop" />
      <KindRows part="kicks" />
      <KindRows part="controls" />
      {origin.keys && (
        <ToggleRow
          label={words.yourKeys}
          help={words.yourKeysHelp}
          value={rules.keys === null}
          onChange={(isOn) => workshop.change({ keys: isOn ? null : undefined })}
        />
      )}
    </>
  );
}

function Speed(): JSX.Element {
  return (
    <>
      <KindRows part="gravity" />
      <KindRows part="lock" />
      <KindRows part="entryDelay" />
      <Figures part="clearDelay" />
      <p class={`${styles.note} quiet`}>{say(workshopWords).framesNote}</p>
    </>
  );
}

function Score(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  return (
    <>
      <KindRows part="scoring" />
      {scoresSpins(workshop.draft.value.rules.scoring) && <SwitchRow part="allSpin" />}
      <KindRows part="levels" />
      <KindRows part="grades" />
      <Figures part="ending" />
      <ToggleRow
        label={say(workshopWords).lockOut}
        value={workshop.draft.value.rules.ending.lockOut}
        onChange={(isOn) => workshop.changeValue('ending', 'lockOut', isOn)}
      />
      <Fold name="battle" title={say(workshopWords).battle}>
        <Figures part="attack" />
        <Figures part="garbage" />
        <ToggleRow
          label={say(workshopWords).cancels}
          value={cancels(workshop.draft.value.rules)}
          onChange={(isOn) => workshop.changeValue('garbage', 'cancels', isOn)}
        />
      </Fold>
    </>
  );
}

/** The pages of the workshop's form. */
export const TOPICS: Record<Topic, ComponentType> = {
  field: Field,
  pieces: Pieces,
  moves: Moves,
  speed: Speed,
  score: Score,
  file: FileEditor,
};
