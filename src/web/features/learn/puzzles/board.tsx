import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { practiceWords } from '../../../../i18n/practice.ts';
import { puzzleWords } from '../../../../i18n/puzzles.ts';
import { describeTask, puzzleFigures, stakeText, verdictText } from '../../../../present/puzzles.ts';
import { isPuzzle, type OpenTask } from '../../../../records/puzzles.ts';
import type { ProgressKeeper } from '../../../../session/puzzles/progress.ts';
import type { Series } from '../../../../session/puzzles/series.ts';
import { PuzzleTry } from '../../../../session/puzzles/try.ts';
import { usePuzzleProgress } from '../../../game/daily.ts';
import { useServices } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { useEnter, useRedraw } from '../../../ui/hooks.ts';
import { FORWARD } from '../../../ui/icon.tsx';
import { language, say } from '../../../ui/language.ts';
import { Page } from '../../../ui/page.tsx';
import styles from '../board/board-screen.module.css';
import { BoardScreen, useFollowing } from '../board/board-screen.tsx';
import { useDeviceFor } from '../board/device.ts';
import { Keystrokes } from '../board/keystrokes.tsx';
import { BULB, type Tool } from '../board/tools.tsx';
import { Verdict } from '../board/verdict.tsx';

interface Props {
  readonly title: string;
  readonly keeper: ProgressKeeper;
  readonly series: Series;
  /** Says which puzzle this is, in place of the rating. */
  readonly place?: (open: OpenTask) => string;
  /** Follows the last puzzle. */
  readonly onEnd?: () => void;
}

/** One puzzle of a series after another. */
export function SeriesBoard(props: Props): JSX.Element {
  const { notices, settings } = useServices();
  const [tried, setTried] = useState<PuzzleTry | null>(null);
  const showNext = (): void =>
    void props.series().then((open) => {
      if (open) setTried(new PuzzleTry(open, settings.peek().handling, props.keeper));
      else props.onEnd?.();
    }, notices.report);
  useLayoutEffect(showNext, []);
  if (tried) return <PuzzleBoard {...props} tried={tried} onNext={showNext} />;
  return (
    <Page title={props.title} back="learn">
      <p class="empty" role="status">
        {say(puzzleWords).making}
      </p>
    </Page>
  );
}

function PuzzleBoard(props: Props & { readonly tried: PuzzleTry; onNext(): void }): JSX.Element {
  const { tried, onNext } = props;
  const { notices } = useServices();
  const { attempt, open } = tried;
  const { practice, standing, exercise } = attempt;
  const words = say(puzzleWords);
  const progress = usePuzzleProgress();
  const onFrame = useFollowing(practice);
  const redraw = useRedraw();
  const deviceFor = useDeviceFor();
  const place = useMemo(() => props.place?.(open), [tried, language.value]);
  const andRedraw = (work: () => void) => (): void => {
    work();
    redraw();
  };
  useLayoutEffect(
    andRedraw(() => tried.sync()),
    [tried, practice.timeline.current, practice.game.holdUsed, progress],
  );
  // The next puzzle is stored while the player reads the result, so it is there at once, even on another day.
  useLayoutEffect(() => void (tried.result && props.series().catch(notices.report)), [tried.result]);

  const verdict = tried.result && verdictText(tried, language.value);
  const isSolved = standing.kind === 'solved';
  const step = (standing.kind === 'going' && attempt.step) || undefined;
  const showAnswer = andRedraw(() => tried.showAnswer(deviceFor(exercise.rules)));
  const playStep = andRedraw(() => tried.playStep());
  useEnter(step ? playStep : null);

  const tools: Tool[] = [
    { label: words.answerTool, icon: BULB, code: 'KeyH', run: showAnswer },
    { label: words.next, icon: FORWARD, code: 'KeyN', isDisabled: !tried.result, run: onNext },
  ];
  const { title, text } = describeTask(open.task, language.value);
  const stake = place ?? stakeText(tried, progress.rating, language.value);
  const overlay = verdict && (
    <Verdict
      key={standing.kind}
      text={verdict}
      isSolved={tried.result?.isSolved}
      action={isSolved ? words.next : words.showAnswer}
      onGo={isSolved ? onNext : showAnswer}
    >
      {isPuzzle(open.task) && <p class="quiet">{words.difficulty(open.task.rating)}</p>}
      {!tried.result?.isSolved && <p class="quiet">{words.comesBack}</p>}
    </Verdict>
  );
  return (
    <BoardScreen
      board={practice}
      {...{ tools, step, overlay, onFrame }}
      title={props.title}
      isFinal
      figures={() => puzzleFigures(tried)}
      isSeated={standing.kind === 'going'}
      onRetry={andRedraw(() => tried.retry())}
    >
      <div class={`${styles.card} ${styles.tall}`}>
        <div role="status">
          <p>
            <b>{step ? words.answer(practice.game.pieces + 1) : title}</b>{' '}
            <span class={`quiet ${styles.aside}`}>{stake}</span>
          </p>
          {step?.keys.length ? <Keystrokes rules={exercise.rules} keys={step.keys} /> : <p>{text}</p>}
        </div>
        {step && (
          <Button isPrimary hint="Enter" onClick={playStep}>
            {say(practiceWords).playIt}
          </Button>
        )}
      </div>
    </BoardScreen>
  );
}
