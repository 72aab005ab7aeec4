import type { Turn } from '../../../../engine/action.ts';
import type { Rules } from '../../../../engine/rules.ts';
import type { Gesture } from '../../../../records/settings.ts';
import { type Keyed, Steering } from './steering.ts';
import { type Sample, Stroke } from './stroke.ts';

/** On a very small field, a step still takes this many pixels. */
const LEAST_CELL = 14;

interface Finger {
  readonly stroke: Stroke;
  /** The piece that it landed for. Once that has locked, the finger does nothing more. */
  readonly piece: number;
}

function sampleOf({ clientX, clientY, timeStamp }: PointerEvent): Sample {
  return { x: clientX, y: clientY, time: timeStamp };
}

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest('a, button, label, input, select, dialog') !== null;
}

function turnFor({ turns }: Rules, isLeftHalf: boolean): Turn | undefined {
  const wanted = isLeftHalf ? 'ccw' : 'cw';
  return turns.includes(wanted) ? wanted : turns[0];
}

/** Plays a game by the gestures made anywhere on its stage, until the returned function is called. */
export function listenToGestures(stage: HTMLElement, keyed: Keyed, onGesture: (made: Gesture) => void): () => void {
  const steering = new Steering(keyed);
  const fingers = new Map<number, Finger>();
  const fieldBox = (): DOMRect => (stage.querySelector('[data-part=field]') as Element).getBoundingClientRect();
  let request = 0;

  function run(): void {
    steering.run();
    cancelAnimationFrame(request);
    if (steering.isBusy) request = requestAnimationFrame(run);
  }

  function strokeOf({ pointerId }: PointerEvent): Stroke | null {
    const finger = fingers.get(pointerId);
    const isLive = finger && finger.piece === steering.currentPiece() && keyed.game().phase.kind !== 'countdown';
    return isLive ? finger.stroke : null;
  }

  function land(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || isOnControl(event)) return;
    stage.setPointerCapture(event.pointerId);
    const cell = Math.max(LEAST_CELL, fieldBox().width / keyed.game().board.width);
    fingers.set(event.pointerId, { stroke: new Stroke(sampleOf(event), cell), piece: steering.currentPiece() });
    steering.stopPushing();
    run();
  }

  function move(event: PointerEvent): void {
    // A busy page gets several moves as one. Each is needed, or a corner would look like a diagonal.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const part of moves.length > 0 ? moves : [event]) {
      for (const step of strokeOf(event)?.moveTo(sampleOf(part)) ?? []) {
        if (step === 'down') steering.lower();
        else steering.shift(step);
        onGesture(step === 'down' ? 'down' : 'move');
      }
    }
    if (fingers.has(event.pointerId)) run();
  }

  function lift(event: PointerEvent): void {
    const stroke = strokeOf(event);
    fingers.delete(event.pointerId);
    if (!stroke) return;
    steering.stopPushing();
    const finish = event.type === 'pointerup' ? stroke.liftAt(sampleOf(event)) : null;
    const { x, width } = fieldBox();
    const turn = turnFor(keyed.game().rules, stroke.start.x < x + width / 2 - 1);
    if (finish === 'tap' && turn) steering.turn(turn);
    if (finish === 'flick-down') steering.drop();
    if (finish === 'flick-up') steering.swap();
    if (finish) onGesture(finish);
    run();
  }

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  stage.addEventListener('pointerdown', land, options);
  stage.addEventListener('pointermove', move, options);
  stage.addEventListener('pointerup', lift, options);
  stage.addEventListener('pointercancel', lift, options);
  // Safari zooms and shows its magnifier whatever the style says.
  stage.addEventListener('touchstart', (event) => isOnControl(event) || event.preventDefault(), options);
  return () => {
    stop.abort();
    cancelAnimationFrame(request);
    steering.letGo();
  };
}
