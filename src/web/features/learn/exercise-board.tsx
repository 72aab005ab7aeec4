import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Exercise } from '../../../coach/exercises/exercise.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import { practiceWords } from '../../../i18n/practice.ts';
import { exerciseProblem } from '../../../i18n/problems/exercise.ts';
import { resultsOf, trainingStore, withQueue, withTry } from '../../../records/training.ts';
import { Attempt, type SavedAttempt } from '../../../session/attempt.ts';
import { canStartWith, dealTry, outlineStrength, type Subject } from '../../../session/exercises.ts';
import { useDevices } from '../../game/context.ts';
import { useServices, useStored } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useRedraw } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { TextRow } from '../../ui/text-row.tsx';
import styles from './board/board-screen.module.css';
import { BoardScreen, useFollowing } from './board/board-screen.tsx';
import { useDeviceFor } from './board/device.ts';
import { Keystrokes } from './board/keystrokes.tsx';
import { AGAIN, BULB, SLIDERS, type Tool } from './board/tools.tsx';
import { Verdict } from './board/verdict.tsx';
import { describe, resultsText, secondsText } from './titles.ts';
import { exerciseWords } from './words.ts';

interface Props {
  readonly subject: Subject;
  readonly exercise: Exercise;
}

/** Try after try at an opener or a fumen. The try in hand outlives a reload. */
export function ExerciseBoard({ subject, exercise }: Props): JSX.Element {
  const { notices, router, settings } = useServices();
  const devices = useDevices();
  const training = useStored(trainingStore);
  const words = say(exerciseWords);
  const begin = (saved: SavedAttempt): Attempt => new Attempt(exercise, settings.peek().handling, saved);
  const deal = (isPossible = false, queue = resultsOf(training.current.peek(), exercise.id).queue): Attempt =>
    begin({ position: dealTry(exercise, { queue, isPossible }) });
  const [attempt, setAttempt] = useState(() => {
    const saved = router.state.attempt as SavedAttempt | undefined;
    return saved ? begin(saved) : deal();
  });
  const [isSettingUp, setSettingUp] = useState(false);
  const redraw = useRedraw();
  const { practice, standing, step } = attempt;
  const { id, rules } = exercise;
  const onFrame = useFollowing(practice);
  useLayoutEffect(() => {
    const result = attempt.takeResult();
    if (result) training.update((now) => withTry(now, id, { date: Date.now(), ...result }));
    router.saveState({ attempt: attempt.save() });
  }, [attempt, practice.timeline.current, attempt.isHelped]);

  const deviceFor = useDeviceFor();
  const retry = (): void => setAttempt(deal());
  function showHint(): void {
    if (attempt.hint(deviceFor(rules))) notices.notify(say(lessonWords).rewound);
    redraw();
  }
  function setQueue(text: string): void {
    const queue = text.trim();
    if (queue && !canStartWith(exercise, queue)) throw exerciseProblem.hopelessQueue();
    setAttempt(deal(false, queue));
    training.update((now) => withQueue(now, exercise.id, queue));
    setSettingUp(false);
  }
  function verdict(): JSX.Element | null {
    if (standing.kind === 'going') return null;
    const again = { action: say(lessonWords).again, onGo: retry };
    if (standing.kind === 'missed') return <Verdict text={words.misses[standing.why]} {...again} />;
    if (standing.kind === 'solved') {
      return (
        <Verdict isSolved text={say(lessonWords).solved} {...again}>
          <p>{attempt.isHelped ? words.helped : secondsText(attempt.ms)}</p>
        </Verdict>
      );
    }
    return <Verdict text={words.impossible} action={words.newBag} onGo={() => setAttempt(deal(true))} />;
  }

  const { hint, queue, setQueue: set, done } = say(practiceWords);
  const isStuck = standing.kind === 'solved' || standing.kind === 'impossible';
  const tools: Tool[] = [
    { label: hint, icon: BULB, code: 'KeyH', isDisabled: isStuck, run: showHint },
    { label: say(lessonWords).again, icon: AGAIN, code: settings.value.keys.retry[0], run: retry },
    { label: queue, icon: SLIDERS, run: () => setSettingUp(true) },
  ];

  const results = resultsOf(training.current.value, id);
  const strength = standing.kind === 'going' ? outlineStrength(results) : 1;
  const colours = devices.lookFor(rules).palette.cells;
  const marks = (standing.outline ?? []).map(({ piece, cells }) => ({ cells, colour: colours[piece], strength }));
  const { title, text } = describe(subject);
  const task = standing.kind === 'going' && standing.task;
  const taskText = task && (task === 'build' && strength === 0 ? words.fromMemory : words.tasks[task]);
  const opening = task && practice.game.pieces === 0 && `${words.canBuild} ${text || taskText}`;
  return (
    <BoardScreen
      board={practice}
      {...{ title, tools, marks, onFrame }}
      figures={({ pieces }) => [['pieces', String(pieces)]]}
      step={step ?? undefined}
      isSeated={standing.kind === 'going' && !isSettingUp}
      onRetry={retry}
      overlay={verdict()}
    >
      <div class={`${styles.card} ${styles.tall}`}>
        <div role="status">
          <p>
            <b>{title}</b> <span class="quiet">{resultsText(results)}</span>
          </p>
          {step?.keys.length ? <Keystrokes rules={rules} keys={step.keys} /> : <p>{opening || taskText || text}</p>}
        </div>
      </div>
      {isSettingUp && (
        <Dialog title={queue} onClose={() => setSettingUp(false)}>
          <p>{words.queueHelp}</p>
          <TextRow label={queue} example={results.queue ?? 'TIOSZ, *p7'} action={set} onSubmit={setQueue} />
          <Button onClick={() => setSettingUp(false)}>{done}</Button>
        </Dialog>
      )}
    </BoardScreen>
  );
}
