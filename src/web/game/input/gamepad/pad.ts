import { type Bindings, CONTROLS, type Control } from '../../../../records/settings.ts';
import { controlOf } from '../../../../session/keys.ts';
import { Axes, axisButton, D_PAD, type Direction, isAxisButton, SLACK } from './axes.ts';

// What a gamepad's state means.

export type { Direction };

export const BUTTON = { a: 0, b: 1, start: 9, rightStick: 11, ...D_PAD } as const;
const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
/** The way that an axis points, going by what it is bound to. */
const POINTS: Partial<Record<Control, Direction>> = { drop: 'up', down: 'down', left: 'left', right: 'right' };

function leanOf(x: number, y: number, deadZone: number): Direction | null {
  if (Math.hypot(x, y) <= deadZone) return null;
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

function directionOf(button: number, bindings: Bindings<number>): Direction | undefined {
  if (!isAxisButton(button)) return DIRECTIONS.find((direction) => BUTTON[direction] === button);
  const control = controlOf(bindings, button);
  return control ? POINTS[control] : undefined;
}

/** One gamepad, followed from poll to poll. */
export class Pad {
  /** Without the standard mapping, these include the ends of axes, and nothing is known to be a right stick. */
  buttons: readonly number[] = [];
  /** The buttons that went down at the latest poll. */
  pressed: readonly number[] = [];
  /** The left stick and the right. */
  sticks: readonly (Direction | null)[] = [null, null];
  /** Where the D-pad or the left stick points. */
  direction: Direction | null = null;
  isStandard = true;
  /** An Up that was reached by rolling from left or right, and so is not meant. */
  #rolled: number | null = null;
  readonly #axes = new Axes();

  /** `deadZone` is a share of the stick's reach. */
  read(
    { buttons, axes, mapping }: Pick<Gamepad, 'buttons' | 'axes' | 'mapping'>,
    deadZone: number,
    bindings: Bindings<number>,
    now: number,
  ): void {
    const before = this.buttons;
    this.isStandard = mapping === 'standard';
    const ends = this.isStandard ? [] : this.#axes.read(axes, deadZone, now);
    this.buttons = [...buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])), ...ends];
    this.pressed = this.buttons.filter((button) => !before.includes(button));

    // Nearly every gamepad has its left stick on the first two axes. A binding outranks that guess.
    const isStick = (button: number): boolean => ends.includes(button) && !controlOf(bindings, button);
    const leans = this.isStandard
      ? axes
      : axes.slice(0, 2).map((value, axis) => (isStick(axisButton(axis, value)) ? value : 0));
    this.sticks = this.sticks.map((lean, stick) =>
      leanOf(leans[2 * stick] ?? 0, leans[2 * stick + 1] ?? 0, lean ? deadZone - SLACK : deadZone),
    );

    const pointing = (list: readonly number[], direction: Direction): number | undefined =>
      list.find((button) => directionOf(button, bindings) === direction);
    const isPointed = (direction: Direction): boolean => pointing(this.buttons, direction) !== undefined;
    this.direction = DIRECTIONS.find(isPointed) ?? this.sticks[0];
    const up = pointing(this.pressed, 'up');
    if (up === undefined) return;
    const lately = [...before, ...this.buttons];
    // A D-pad on the first two axes goes sideways without being bound.
    const sideways = [pointing(lately, 'left'), pointing(lately, 'right'), axisButton(0, -1), axisButton(0, 1)];
    this.#rolled = lately.some((button) => sideways.includes(button)) ? up : null;
  }

  /** The controls that are held. The left stick moves and soft-drops, and never hard-drops. */
  controls(bindings: Bindings<number>): Control[] {
    const meant = this.buttons.filter((button) => button !== this.#rolled);
    return CONTROLS.filter(
      (control) => control === this.sticks[0] || bindings[control].some((button) => meant.includes(button)),
    );
  }
}
