import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameWords } from '../../../../i18n/game.ts';
import { hallWords } from '../../../../i18n/hall.ts';
import { lessonWords } from '../../../../i18n/lessons.ts';
import { puzzleWords } from '../../../../i18n/puzzles.ts';
import { formatTime } from '../../../../present/figures.ts';
import { describeTask, puzzleFigures } from '../../../../present/puzzles.ts';
import { PuzzleRun } from '../../../../session/puzzles/run.ts';
import type { PuzzleTry } from '../../../../session/puzzles/try.ts';
import { usePuzzleProgress } from '../../../game/daily.ts';
import { ScreenLink } from '../../../game/feature.tsx';
import { useServices } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { useEnter, useRedraw } from '../../../ui/hooks.ts';
import { FORWARD } from '../../../ui/icon.tsx';
import { language, say } from '../../../ui/language.ts';
import { Page } from '../../../ui/page.tsx';
import styles from '../board/board-screen.module.css';
import { BoardScreen } from '../board/board-screen.tsx';
import { useDeviceFor } from '../board/device.ts';
import { Verdict } from '../board/verdict.tsx';
import RunTable from './run-table.tsx';
import { usePuzzleServices } from './services.ts';

const clock = (): number => performance.now();

export function RunScreen(): JSX.Element {
  const { notices, settings } = useServices();
  const { keeper, find } = usePuzzleServices();
  const words = say(puzzleWords);
  const newRun = (): PuzzleRun => new PuzzleRun(keeper, find, settings.peek().handling);
  const [run, setRun] = useState(newRun);
  const [isStarted, setStarted] = useState(false);
  const redraw = useRedraw();
  const advance = (): void => void run.advance(clock).then(redraw, notices.report);
  function start(): void {
    setStarted(true);
    advance();
  }
  function again(): void {
    setStarted(false);
    setRun(newRun());
  }
  useEnter(isStarted ? null : start);
  if (run.current) return <RunBoard run={run} tried={run.current} onNext={advance} onAgain={again} />;
  return (
    <Page title={words.run} back="learn">
      <div class="section prompt">
        <p>{words.runPitch}</p>
        <Button isPrimary hint="Enter" disabled={isStarted} onClick={start}>
          {say(lessonWords).start}
        </Button>
      </div>
      <RunTable />
    </Page>
  );
}

interface Props {
  readonly run: PuzzleRun;
  readonly tried: PuzzleTry;
  onNext(): void;
  onAgain(): void;
}

function RunBoard({ run, tried, onNext, onAgain }: Props): JSX.Element {
  const words = say(puzzleWords);
  const best = usePuzzleProgress().runs.at(0);
  const deviceFor = useDeviceFor();
  const [isOver, setOver] = useState(false);
  const { practice, exercise } = tried.attempt;
  const { solved, missed } = run.result;
  function onFrame(): void {
    if (run.count(clock()) && run.leftMs(clock()) > 0) onNext();
    if (run.leftMs(clock()) === 0) setOver(true);
  }
  const giveUp = (): void => void tried.attempt.hint(deviceFor(exercise.rules));
  const { title, text } = describeTask(tried.open.task, language.value);
  const overlay = isOver && (
    <Verdict text={words.runScore(solved, missed)} action={say(gameWords).again} onGo={onAgain}>
      {best && <p>{best.date === run.result.date ? say(hallWords).newBest : words.runBest(best.solved)}</p>}
      <ScreenLink to="hall">{say(hallWords).title}</ScreenLink>
    </Verdict>
  );
  return (
    <BoardScreen
      board={practice}
      title={words.run}
      isFinal
      tools={[{ label: words.giveUp, icon: FORWARD, code: 'KeyN', isDisabled: isOver, run: giveUp }]}
      figures={() => [['timeLeft', formatTime(run.leftMs(clock()), 0)], ...puzzleFigures(tried)]}
      isSeated={!isOver}
      onRetry={() => isOver || tried.retry()}
      {...{ overlay, onFrame }}
    >
      <div class={`${styles.card} ${styles.tall}`}>
        <div role="status">
          <p>
            <b>{title}</b> <span class="quiet">{words.runScore(solved, missed)}</span>
          </p>
          <p>{text}</p>
        </div>
      </div>
    </BoardScreen>
  );
}
