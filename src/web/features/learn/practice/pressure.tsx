import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NO_PRESSURE } from '../../../../coach/pressure.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import { pressureRows } from '../../../../present/pressure.ts';
import { OptionSelect } from '../../../game/option-select.tsx';
import { useFeatureState } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useRedraw } from '../../../ui/hooks.ts';
import { language, say } from '../../../ui/language.ts';
import { PracticeState } from './state.ts';

/** The level and the garbage, behind one button. */
export function PressureButton(): JSX.Element {
  const state = useFeatureState(PracticeState);
  const words = say(practiceWords);
  const [isOpen, setOpen] = useState(false);
  const redraw = useRedraw();
  const open = (): void => {
    state.practice.wait();
    setOpen(true);
  };
  const rows = pressureRows(
    state.practice.conditions.pressure ?? NO_PRESSURE,
    state.practice.game.rules,
    language.value,
  );
  return (
    <>
      <Button onClick={open}>{words.pressure.title}</Button>
      {isOpen && (
        <Dialog title={words.pressure.title} onClose={() => setOpen(false)}>
          <div>
            {rows.map((row) => (
              <OptionSelect
                key={row.label}
                row={row}
                onChange={(pressure) => {
                  state.practice.setPressure(pressure);
                  state.save();
                  redraw();
                }}
              />
            ))}
          </div>
          <p class="quiet">{words.pressure.help}</p>
          <Button isPrimary onClick={() => setOpen(false)}>
            {words.done}
          </Button>
        </Dialog>
      )}
    </>
  );
}
