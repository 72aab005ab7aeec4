import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Exercise } from '../../../coach/exercises/exercise.ts';
import { openerExercise } from '../../../coach/exercises/openers.ts';
import { lessonWords } from '../../../i18n/lessons.ts';
import { practiceWords } from '../../../i18n/practice.ts';
import { exerciseProblem } from '../../../i18n/problems/exercise.ts';
import { resultsOf, trainingStore, withQueue, withTry } from '../../../records/training.ts';
import { Attempt, type SavedAttempt } from '../../../session/attempt.ts';
import { nextOfDaily, withDailyEntered } from '../../../session/daily.ts';
import { canStartWith, dealTry, outlineStrength, type Subject } from '../../../session/exercises.ts';
import { useDevices } from '../../game/context.ts';
import { useServices, useStored } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useRedraw } from '../../ui/hooks.ts';
import { FORWARD } from '../../ui/icon.tsx';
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
  readonly isDaily: boolean;
}

/** Try after try at an opener, a fumen or a position. The try in hand outlives a reload. */
export function ExerciseBoard({ subject, exercise, isDaily }: Props): JSX.Element {
  const { notices, router, settings } = useServices();
  const devices = useDevices();
  const training = useStored(trainingStore);
  const words = say(exerciseWords);
  const mirror = useMemo(
    () => subject.kind === 'opener' && openerExercise({ ...subject, isMirror: !subject.isMirror }),
    [],
  );
  const begin = (side: Exercise, saved: SavedAttempt): Attempt => new Attempt(side, settings.peek().handling, saved);
  const deal = (isPossible = false, queue = resultsOf(training.current.peek(), exercise.id).queue): Attempt =>
    begin(exercise, { position: dealTry(exercise, { queue, isPossible }) });
  const [attempt, setAttempt] = useState(() => {
    const saved = router.state.attempt as (SavedAttempt & { readonly id: string }) | undefined;
    return saved ? begin(mirror && mirror.id === saved.id ? mirror : exercise, saved) : deal(isDaily);
  });
  const [isSettingUp, setSettingUp] = useState(false);
  const redraw = useRedraw();
  const { practice, standing, step, position } = attempt;
  const { id, rules } = attempt.exercise;
  const onFrame = useFollowing(practice);
  useLayoutEffect(() => {
    if (isDaily) training.update((now) => withDailyEntered(now, exercise.id, Date.now()));
  }, []);
  useLayoutEffect(() => {
    const result = attempt.takeResult();
    if (result) training.update((now) => withTry(now, id, { date: Date.now(), ...result }));
    router.saveState({ attempt: { ...attempt.save(), id } });
  }, [attempt, practice.timeline.current, attempt.isHelped]);
  const mirrored = useMemo(() => {
    if (!mirror || standing.kind !== 'impossible') return null;
    const other = begin(mirror, { position: mirror.deal({ queue: position.queue.slice(0, 7).join('') }) });
    return other.standing.kind === 'going' ? other : null;
  }, [attempt]);

  const deviceFor = useDeviceFor();
  const retry = (): void => setAttempt(deal(isDaily));
  function goOn(): void {
    const next = nextOfDaily(training.current.peek(), exercise.id);
    router.go(next ? `learn/daily/${next}` : 'learn', 'replace');
  }
  function showHint(): void {
    if (attempt.hint(deviceFor(rules))) notices.notify(say(lessonWords).rewound);
    redraw();
  }
  function setQueue(text: string): void {
    const queue = text.trim();
    if (queue && !canStartWith(exercise, queue))
      throw mirror && canStartWith(mirror, queue) ? exerciseProblem.queueForMirror() : exerciseProblem.hopelessQueue();
    setAttempt(deal(isDaily, queue));
    training.update((now) => withQueue(now, exercise.id, queue));
    setSettingUp(false);
  }
  function verdict(): JSX.Element | null {
    if (standing.kind === 'going') return null;
    const again = { action: say(lessonWords).again, onGo: retry };
    if (standing.kind === 'missed') return <Verdict text={words.misses[standing.why]} {...again} />;
    if (standing.kind === 'solved') {
      const onward = isDaily && !attempt.isHelped ? { action: words.next, onGo: goOn } : again;
      return (
        <Verdict isSolved text={say(lessonWords).solved} {...onward}>
          <p>{attempt.isHelped ? words.helped : secondsText(attempt.ms)}</p>
        </Verdict>
      );
    }
    const newBag = (): void => setAttempt(deal(true));
    if (!mirrored) return <Verdict text={words.impossible} action={words.newBag} onGo={newBag} />;
    return (
      <Verdict text={words.onlyMirror} action={words.useMirror} onGo={() => setAttempt(mirrored)}>
        <Button onClick={newBag}>{words.newBag}</Button>
      </Verdict>
    );
  }

  const { hint, queue, setQueue: set, done } = say(practiceWords);
  const isStuck = standing.kind === 'solved' || standing.kind === 'impossible';
  const tools: Tool[] = [
    { label: hint, icon: BULB, code: 'KeyH', isDisabled: isStuck, run: showHint },
    { label: say(lessonWords).again, icon: AGAIN, code: settings.value.keys.retry[0], run: retry },
  ];
  const hasBags = subject.kind === 'opener' || subject.kind === 'fumen';
  if (hasBags) tools.push({ label: queue, icon: SLIDERS, run: () => setSettingUp(true) });
  if (isDaily) tools.push({ label: words.skip, icon: FORWARD, code: 'KeyN', run: goOn });

  const results = resultsOf(training.current.value, id);
  const strength = standing.kind === 'going' ? outlineStrength(results) : 1;
  const colours = devices.lookFor(rules).palette.cells;
  const marks = (standing.outline ?? []).map(({ piece, cells }) => ({ cells, colour: colours[piece], strength }));
  const isFlipped = subject.kind === 'opener' && id !== exercise.id;
  const { title, text } = describe(isFlipped ? { ...subject, isMirror: !subject.isMirror } : subject);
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
