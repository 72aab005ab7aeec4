import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Outlook } from '../../../../coach/outlook.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import type { Advice, AdviserHost, Question } from '../../../../present/adviser.ts';
import { Adviser } from '../../../../present/adviser.ts';
import type { Practice } from '../../../../session/practice.ts';
import { useDevices } from '../../../game/context.ts';
import { type ComputerWorker, startWorker } from '../../../services/computer.ts';
import { useServices } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { useKeys, useRedraw } from '../../../ui/hooks.ts';
import { language, say } from '../../../ui/language.ts';
import styles from '../board/board-screen.module.css';
import { useDeviceFor } from '../board/device.ts';
import { Keystrokes } from '../board/keystrokes.tsx';
import { SolutionsDialog } from './solutions.tsx';

const PLAY_KEY = 'KeyN';

interface Props extends Advice {
  readonly practice: Practice;
}

export function AdviceCard({ practice, text, step, outlook }: Props): JSX.Element {
  const devices = useDevices();
  const [listed, setListed] = useState<Outlook | null>(null);
  const list = (): void => {
    practice.wait();
    setListed(outlook ?? null);
  };
  const play = step ? () => practice.place(step.placement) : null;
  useKeys(({ code }) => {
    if (code === PLAY_KEY) play?.();
    return code === PLAY_KEY;
  });
  return (
    <div class={styles.card}>
      <div role="status">
        <p class={step ? `${styles.step} quiet` : ''}>{text}</p>
        {step && <Keystrokes rules={practice.game.rules} keys={step.keys} />}
        {step?.keys.length === 0 && <p>{say(practiceWords).needsTiming}</p>}
      </div>
      {play && (
        <Button isPrimary hint={devices.keyboard.labelOf(PLAY_KEY)} onClick={play}>
          {say(practiceWords).playIt}
        </Button>
      )}
      {outlook && <Button onClick={list}>{say(practiceWords).solutions}</Button>}
      {listed && <SolutionsDialog outlook={listed} onClose={() => setListed(null)} />}
    </div>
  );
}

export interface Coach {
  readonly advice: Advice | null;
  ask(question: Question): void;
}

/** The adviser, with workers that last as long as the screen. */
export function useCoach(practice: Practice): Coach {
  const { notices } = useServices();
  const redraw = useRedraw();
  const { remote, stop } = useMemo(startWorkers, []);
  useLayoutEffect(() => stop, []);
  const deviceFor = useDeviceFor();
  const adviser = useMemo(
    () => new Adviser(practice, { remote, deviceFor, redraw: redraw, report: notices.report }),
    [practice],
  );
  return { advice: adviser.advice(language.value), ask: (question) => adviser.ask(question) };
}

/** A hint has a worker to itself, started ahead, so that it never waits behind the solver. */
function startWorkers(): { remote: AdviserHost['remote']; stop(): void } {
  const hints = startWorker();
  let solver: ComputerWorker | undefined;
  const solving = (): ComputerWorker['remote'] => {
    solver ??= startWorker();
    return solver.remote;
  };
  return {
    remote: {
      search: hints.search,
      soonestPerfectClear: (...question) => solving().soonestPerfectClear(...question),
      findChance: (outlook) => solving().findChance(outlook),
    },
    stop() {
      hints.stop();
      solver?.stop();
    },
  };
}
