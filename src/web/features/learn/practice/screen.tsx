import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Game, isOver } from '../../../../engine/state.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import { idleText } from '../../../../present/adviser.ts';
import { type Figure, formatNumber } from '../../../../present/figures.ts';
import type { Practice } from '../../../../session/practice.ts';
import { WIDTH } from '../../../../solver/region.ts';
import type { ScreenProps } from '../../../platform/router.ts';
import { useFeatureState, useServices } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useKeys } from '../../../ui/hooks.ts';
import { language, say } from '../../../ui/language.ts';
import { BoardScreen, isInField, useFollowing } from '../board/board-screen.tsx';
import { BULB, PENCIL, SLIDERS, SPARK, type Tool } from '../board/tools.tsx';
import { AdviceCard, useCoach } from './advice.tsx';
import { PageBar } from './page-bar.tsx';
import { Brushes, PaintSheet } from './painter.tsx';
import { GRAVITY_KEY, SetUp } from './set-up.tsx';
import type { PracticeRequest } from './state.ts';
import { PracticeState } from './state.ts';

/** `arg` is a fumen to open. */
export default function PracticeScreen({ arg }: ScreenProps): JSX.Element {
  const { media } = useServices();
  const state = useFeatureState(PracticeState);
  const onFrame = useFollowing(state.practice);
  const { advice, ask } = useCoach(state.practice);
  const [isSettingUp, setSettingUp] = useState(false);
  useRequested(arg);
  useLayoutEffect(() => state.save(), [state.practice.timeline.current, state.practice.conditions.gravity]);
  useKeys(({ code }) => {
    if (code === GRAVITY_KEY) state.setGravity(!state.practice.conditions.gravity);
    return code === GRAVITY_KEY;
  });

  const isUpright = media.matches('(orientation: portrait)').value;
  const words = say(practiceWords);
  const { game } = state.practice;
  const hasEnded = isOver(game);
  const consult = (question: 'hint' | 'clear'): void => {
    state.isPainting.value = false;
    ask(question);
  };
  const togglePainting = (): void => {
    state.practice.wait();
    state.isPainting.value = !state.isPainting.value;
  };
  const canClear = !hasEnded && game.board.width === WIDTH;
  const tools: Tool[] = [
    { label: words.hint, icon: BULB, code: 'KeyH', isDisabled: hasEnded, run: () => consult('hint') },
    { label: words.paint, icon: PENCIL, code: 'KeyB', isOn: state.isPainting.value, run: togglePainting },
    { label: words.perfectClear, icon: SPARK, code: 'KeyF', isDisabled: !canClear, run: () => consult('clear') },
  ];
  if (isUpright) tools.push({ label: words.setUp, icon: SLIDERS, run: () => setSettingUp(true) });
  const close = (): void => setSettingUp(false);

  const page = state.currentPage();
  const outline = state.currentOutline();
  return (
    <BoardScreen
      board={state.practice}
      {...{ tools, onFrame }}
      figures={(board) => figuresOf(state.practice, board)}
      title={words.title}
      purpose={{ kind: 'practice' }}
      marks={outline ? [outline] : []}
      step={advice?.step}
      isSeated={!isSettingUp}
      takesTouches={state.isPainting.value}
      onRetry={() => state.retry()}
      overlay={state.isPainting.value && <PaintSheet />}
    >
      {state.isPainting.value ? (
        <Brushes />
      ) : (
        <AdviceCard practice={state.practice} {...(advice ?? { text: idleText(state.practice, language.value) })} />
      )}
      {page && <PageBar {...page} />}
      {!isUpright && <SetUp onDone={close} />}
      {isSettingUp && (
        <Dialog title={words.setUp} onClose={close}>
          <SetUp onDone={close} />
          <Button isPrimary onClick={close}>
            {words.done}
          </Button>
        </Dialog>
      )}
    </BoardScreen>
  );
}

function figuresOf({ timeline }: Practice, { score, lines, pieces }: Game): Figure[] {
  return [
    ['lines', String(lines)],
    ['pieces', String(pieces)],
    ['finesse', String(timeline.current.extraPresses)],
    ['score', formatNumber(score)],
  ];
}

/** Opens what the player came for: a position from another screen, a link's fumen, or one pasted anywhere. */
function useRequested(fumen: string): void {
  const { notices, router } = useServices();
  const state = useFeatureState(PracticeState);
  useLayoutEffect(() => {
    const tryFumen = (text: string): void => {
      try {
        state.loadFumen(text);
      } catch (error) {
        notices.report(error);
      }
    };
    state.sync();
    const request = router.state.request as PracticeRequest | undefined;
    router.saveState({ request: undefined });
    if (request) state.openRequest(request);
    if (fumen) {
      tryFumen(fumen);
      // The address stops naming the fumen, or a reload or Back would open it over the player's work.
      router.go('practice', 'replace');
    }
    const onPaste = (event: ClipboardEvent): void => {
      if (!isInField(event)) tryFumen(event.clipboardData?.getData('text') ?? '');
    };
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, [fumen]);
}
