import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { resultOf } from '../../../engine/result.ts';
import type { Game } from '../../../engine/state.ts';
import { computerWords } from '../../../i18n/computer.ts';
import { featWords } from '../../../i18n/feats.ts';
import { gameWords } from '../../../i18n/game.ts';
import { webWords } from '../../../i18n/web.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { botGameFigures } from '../../../present/result-figures.ts';
import { BotGame, SPEEDS } from '../../../session/bot-game.ts';
import { randomSeed } from '../../../session/selection.ts';
import { useDevices } from '../../game/context.ts';
import { KeyList } from '../../game/key-list.tsx';
import { Stage } from '../../game/stage/stage.tsx';
import { startWorker } from '../../services/computer.ts';
import { useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { SelectRow, ToggleRow } from '../../ui/fields.tsx';
import { useKeys } from '../../ui/hooks.ts';
import { IconButton, MINUS, PAUSE, PLAY, PLUS } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import styles from './computer.module.css';

/** Above this speed, sounds would run together into noise. */
const FASTEST_WITH_SOUND = 2;

export default function Computer(): JSX.Element {
  const { keyboard, notices, ruleSets } = useServices();
  const devices = useDevices();
  const worker = useMemo(startWorker, []);
  useEffect(() => worker.stop, []);
  const [rules, setRules] = useState(ruleSets.selection.peek().rules);
  const [gravity, setGravity] = useState(false);
  const [seed, setSeed] = useState(randomSeed);
  const [speedIndex, setSpeedIndex] = useState(SPEEDS.indexOf(1));
  const [paused, setPaused] = useState(false);
  const [, setEnded] = useState<Game | null>(null);
  const computer = useMemo(
    () => new BotGame(rules, seed, worker, performance.now(), { gravity }),
    [rules, gravity, seed],
  );
  computer.speed = SPEEDS[speedIndex];
  computer.paused = paused;
  const { ending } = resultOf(computer.game);
  useEffect(() => void (computer.failure && notices.report(computer.failure)), [ending]);

  const changeSpeed = (step: number): void =>
    setSpeedIndex((index) => Math.max(0, Math.min(SPEEDS.length - 1, index + step)));
  const togglePause = (): void => setPaused(!paused);
  const restart = (): void => {
    setSeed(randomSeed());
    setPaused(false);
  };
  useKeys((event) => {
    const { code } = event;
    if (code === 'KeyP' || (code === 'Space' && !keyboard.isOnControl(event))) togglePause();
    else if (code === 'KeyR') restart();
    else if (code === 'ArrowUp' || code === 'ArrowRight') changeSpeed(1);
    else if (code === 'ArrowDown' || code === 'ArrowLeft') changeSpeed(-1);
    else return false;
    return true;
  });

  const words = say(gameWords);
  const own = say(computerWords);
  const shortcuts = [
    [paused ? words.resume : words.controls.pause, devices.keyboard.labelOf('KeyP')],
    [words.controls.retry, devices.keyboard.labelOf('KeyR')],
    [own.speed, '↑', '↓'],
  ] as const;
  return (
    <Page title={say(webWords).places.computer} isFull>
      <div class={styles.computer}>
        <Stage
          feed={computer}
          isRunning={!paused && !ending}
          isQuiet={computer.speed > FASTEST_WITH_SOUND}
          figures={botGameFigures}
          notes={<KeyList shortcuts={shortcuts} />}
          onFrame={(events) => events.some(({ kind }) => kind === 'over') && setEnded(computer.game)}
        >
          <div class={styles.ending} role="status">
            {ending && <p>{say(featWords).endings[ending]}</p>}
          </div>
        </Stage>
        <div class={styles.controls}>
          <SelectRow
            label={own.rules}
            value={rules}
            options={ruleSets.all.value.map((known) => [known, rulesTitle(known.name, words)])}
            onChange={setRules}
          />
          <ToggleRow label={own.gravity} value={gravity} onChange={setGravity} />
          <fieldset class="stepper" aria-label={own.speed}>
            <IconButton path={MINUS} label={own.slower} onClick={() => changeSpeed(-1)} />
            <output>{computer.speed}×</output>
            <IconButton path={PLUS} label={own.faster} onClick={() => changeSpeed(1)} />
          </fieldset>
          {ending ? (
            <Button isPrimary onClick={restart}>
              {words.again}
            </Button>
          ) : (
            <IconButton
              path={paused ? PLAY : PAUSE}
              label={paused ? words.resume : words.controls.pause}
              onClick={togglePause}
            />
          )}
        </div>
      </div>
    </Page>
  );
}
