import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { settingsWords } from '../../../i18n/settings.ts';
import { SETTING_SECTIONS } from '../../../present/setting-rows.ts';
import { BUILT_IN } from '../../../rules/built-in.ts';
import { BoardPicture } from '../../game/board/picture.tsx';
import { sampleOf } from '../../game/board/sample.ts';
import { TryBoard } from '../../game/stage/try-board.tsx';
import { useServices } from '../../services/context.ts';
import { ChoiceRow } from '../../ui/fields.tsx';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { SettingList, useSettingRows } from './rows.tsx';
import styles from './settings.module.css';

export function LookSection(): JSX.Element {
  const { settings } = useServices();
  const { label, value, options } = useSettingRows().language;
  return (
    <Section title={say(settingsWords).look}>
      <div class={styles.handling}>
        <div>
          <ChoiceRow
            label={label}
            value={settings.linkLanguage.value ?? value}
            options={options}
            onChange={settings.chooseLanguage}
          />
          <SettingList names={SETTING_SECTIONS.look} />
          <SkinPicker />
        </div>
        <TryBoard rules={BUILT_IN.modern} />
      </div>
    </Section>
  );
}

function SkinPicker(): JSX.Element {
  const { settings } = useServices();
  const { label, value, options, set } = useSettingRows().skin;
  const rules = BUILT_IN.modern;
  const { board } = useMemo(() => sampleOf(rules), []);
  return (
    <div data-form-row>
      {label}
      <div class={styles.skins} role="radiogroup" aria-label={label}>
        {options.map(([skin, title]) => (
          <label>
            <input type="radio" name="skin" checked={skin === value} onChange={() => settings.change(set(skin))} />
            {skin !== 'rules' && <BoardPicture rules={rules} board={board} skin={skin} rows={8} cell={7} />}
            {title}
          </label>
        ))}
      </div>
    </div>
  );
}
