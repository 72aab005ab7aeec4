import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Action } from '../../../../engine/action.ts';
import { allows, type Rules } from '../../../../engine/rules.ts';
import { gameWords } from '../../../../i18n/game.ts';
import { useServices } from '../../../services/context.ts';
import { Icon } from '../../../ui/icon.tsx';
import { say } from '../../../ui/language.ts';
import type { SeatControls } from '../keyboard.ts';
import { ACTION_ICONS } from './icons.ts';
import styles from './layer.module.css';
import { vibrate } from './vibration.ts';

/** One thumb moves, and the other turns and drops. */
const MOVES: readonly Action[] = ['left', 'right', 'down'];
const OTHERS: readonly Action[] = ['ccw', 'cw', 'hold', 'flip', 'drop'];
const PRESS_MS = 6;

function actionOf(element: EventTarget | null): Action | undefined {
  return element instanceof Element ? (element.closest('button')?.dataset.action as Action | undefined) : undefined;
}

interface Props {
  readonly rules: Rules;
  readonly seat: SeatControls | null;
}

/** Buttons that act as keys do, so they repeat at the player's own settings. */
export function TouchButtons({ rules, seat }: Props): JSX.Element {
  const { settings } = useServices();
  const fingers = useMemo(() => new Map<number, Action>(), [seat]);
  const [, setPressed] = useState('');
  const isHeld = (action: Action): boolean => [...fingers.values()].includes(action);

  function lift({ pointerId, timeStamp }: PointerEvent): void {
    const action = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (action && !isHeld(action)) seat?.control(action, false, timeStamp);
    setPressed([...fingers.values()].join());
  }

  function press({ pointerId, timeStamp }: PointerEvent, action: Action | undefined): void {
    if (!seat || !action) return;
    // A second finger on a button is a new press.
    if (isHeld(action)) seat.control(action, false, timeStamp);
    fingers.set(pointerId, action);
    seat.control(action, true, timeStamp);
    vibrate(settings.peek(), PRESS_MS);
    setPressed([...fingers.values()].join());
  }

  /** A thumb may roll from one move to another, as on a D-pad, but never onto a turn or a drop. */
  function roll(event: PointerEvent): void {
    const from = fingers.get(event.pointerId);
    const to = from && actionOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!from || !to || from === to || !MOVES.includes(from) || !MOVES.includes(to)) return;
    lift(event);
    press(event, to);
  }

  /** Screen readers and switches click with no pointer. */
  function click({ detail, timeStamp }: MouseEvent, action: Action): void {
    if (detail === 0) for (const down of [true, false]) seat?.control(action, down, timeStamp);
  }

  useLayoutEffect(
    () => () => {
      for (const action of fingers.values()) seat?.control(action, false, performance.now());
    },
    [seat],
  );

  const buttonFor = (action: Action): JSX.Element => (
    <button
      key={action}
      type="button"
      tabIndex={-1}
      class={isHeld(action) ? styles.pressed : ''}
      data-action={action}
      aria-label={say(gameWords).controls[action]}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        press(event, action);
      }}
      onPointerMove={roll}
      onPointerUp={lift}
      onPointerCancel={lift}
      onTouchStart={(event) => event.preventDefault()}
      onClick={(event) => click(event, action)}
    >
      <Icon path={ACTION_ICONS[action]} />
    </button>
  );
  return (
    <>
      <div class={styles.touchPad} data-part="touch-pad">
        {MOVES.map(buttonFor)}
      </div>
      <div class={styles.touchPad} data-part="touch-pad">
        {OTHERS.filter((action) => allows(rules, action)).map(buttonFor)}
      </div>
    </>
  );
}
