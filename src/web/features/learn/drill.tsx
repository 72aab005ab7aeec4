import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Device } from '../../../coach/device.ts';
import { placedPiece } from '../../../coach/solution.ts';
import { gameWords } from '../../../i18n/game.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { Drill } from '../../../session/drill.ts';
import { randomSeed } from '../../../session/selection.ts';
import { useServices } from '../../services/context.ts';
import { useRedraw } from '../../ui/hooks.ts';
import { FORWARD } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import styles from './board/board-screen.module.css';
import { BoardScreen } from './board/board-screen.tsx';
import { useDeviceFor } from './board/device.ts';
import { Keystrokes } from './board/keystrokes.tsx';
import { Verdict } from './board/verdict.tsx';
import { drillWords } from './words.ts';

function instruction({ fault }: Drill, { drags }: Device): string {
  const words = say(drillWords);
  if (!fault) return drags ? words.taskByGestures : words.task;
  if (fault.kind === 'missed') return drags ? words.missedByGestures : words.missed;
  return (drags ? words.extraByGestures : words.extra)(fault.presses);
}

export default function DrillScreen(): JSX.Element {
  const { ruleSets, settings } = useServices();
  const words = say(drillWords);
  const deviceFor = useDeviceFor();
  const newDrill = (): Drill => {
    const { rules } = ruleSets.selection.peek();
    return new Drill(rules, settings.peek().handling, deviceFor(rules), randomSeed(), performance.now());
  };
  const [drill, setDrill] = useState(newDrill);
  const redraw = useRedraw();
  const { task, fault, game } = drill;
  const restart = (): void => setDrill(newDrill());
  const skip = (): void => {
    drill.skip(performance.now());
    redraw();
  };
  const target = task?.target;
  return (
    <BoardScreen
      board={drill}
      title={`${words.title} · ${rulesTitle(game.rules.name, say(gameWords))}`}
      tools={[{ label: words.skip, icon: FORWARD, code: 'KeyN', isDisabled: !task, run: skip }]}
      isSeated={task !== null}
      onRetry={restart}
      marks={target ? [placedPiece(game.shapes, target)] : []}
      figures={() => [['pieces', `${drill.done}/${drill.tasks.length}`]]}
      onFrame={(events) => events.some(({ kind }) => kind === 'lock') && redraw()}
      overlay={
        !task && (
          <Verdict text={words.summary(drill.clean, drill.tasks.length)} action={say(gameWords).again} onGo={restart} />
        )
      }
    >
      <div class={`${styles.card} ${styles.tall}`}>
        <div role="status">
          <p>{instruction(drill, deviceFor(game.rules))}</p>
          {task && fault && <Keystrokes rules={game.rules} keys={task.keys} />}
        </div>
      </div>
    </BoardScreen>
  );
}
