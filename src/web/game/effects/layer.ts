import type { Field } from '../../../engine/rules.ts';
import { cancelFrame, requestFrame } from '../../platform/frames.ts';
import { penOf } from '../board/brush.ts';

/** How many cells the layer reaches past each wall, and under the floor. */
export const REACH = 4;
/** Light and specks need no more pixels than this. */
const MOST_PIXEL_RATIO = 2;

export interface Effect {
  readonly ms: number;
  /** Draws in cells, with x right and y up from the field's corner. `age` runs from 0 to 1. */
  draw(pen: CanvasRenderingContext2D, age: number): void;
}

/** A canvas of its own over a field, so that an effect never makes the stack be painted again. Idle, it does nothing. */
export class EffectLayer {
  readonly #pen: CanvasRenderingContext2D;
  readonly #field: Field;
  #running: { readonly effect: Effect; start: number | null }[] = [];

  /** `cell` is in CSS pixels. */
  constructor(canvas: HTMLCanvasElement, field: Field, cell: number, mostRatio = MOST_PIXEL_RATIO) {
    const scale = Math.ceil(cell * Math.min(devicePixelRatio, mostRatio));
    const rows = field.height + field.peek;
    Object.assign(canvas, { width: (field.width + 2 * REACH) * scale, height: (rows + REACH) * scale });
    this.#field = field;
    this.#pen = penOf(canvas);
    this.#pen.setTransform(scale, 0, 0, -scale, REACH * scale, rows * scale);
  }

  add(effects: readonly Effect[]): void {
    if (effects.length === 0) return;
    if (this.#running.length === 0) this.#pen.canvas.style.visibility = 'visible';
    for (const effect of effects) this.#running.push({ effect, start: null });
    requestFrame(this.#frame);
  }

  stop(): void {
    cancelFrame(this.#frame);
    this.#running = [];
    this.#pen.canvas.style.visibility = '';
  }

  readonly #frame = (now: number): void => {
    const pen = this.#pen;
    const { width, height, peek } = this.#field;
    pen.clearRect(-REACH, -REACH, width + 2 * REACH, height + peek + REACH);
    this.#running = this.#running.filter((run) => {
      run.start ??= now;
      const age = (now - run.start) / run.effect.ms;
      if (age < 1) run.effect.draw(pen, age);
      return age < 1;
    });
    if (this.#running.length > 0) requestFrame(this.#frame);
    else this.stop();
  };
}
