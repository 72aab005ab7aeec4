import { type Bindings, CONTROLS, type Control } from '../../../records/settings.ts';

// What a gamepad's state means, under the standard mapping.

export type Direction = 'up' | 'down' | 'left' | 'right';

export const BUTTON = { a: 0, b: 1, start: 9, rightStick: 11, up: 12, down: 13, left: 14, right: 15 } as const;
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

/** A stick that has tipped over stays so until it is this much nearer the centre, or it would flutter at the edge. */
const SLACK = 0.05;

function leanOf(x: number, y: number, deadZone: number): Direction | null {
  if (Math.hypot(x, y) <= deadZone) return null;
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** One gamepad, followed from poll to poll. */
export class Pad {
  buttons: readonly number[] = [];
  /** The buttons that went down at the latest poll. */
  pressed: readonly number[] = [];
  /** The left stick and the right. */
  sticks: readonly (Direction | null)[] = [null, null];
  /** Whether Up was reached by rolling from left or right, and so is not meant. */
  #isRolled = false;

  /** `deadZone` is a share of the stick's reach. */
  read({ buttons, axes }: Pick<Gamepad, 'buttons' | 'axes'>, deadZone: number): void {
    const before = this.buttons;
    this.buttons = buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []));
    this.pressed = this.buttons.filter((button) => !before.includes(button));
    this.sticks = this.sticks.map((lean, stick) =>
      leanOf(axes[2 * stick] ?? 0, axes[2 * stick + 1] ?? 0, lean ? deadZone - SLACK : deadZone),
    );
    if (this.pressed.includes(BUTTON.up)) {
      this.#isRolled = [...before, ...this.buttons].some((button) => button === BUTTON.left || button === BUTTON.right);
    }
  }

  /** The controls that are held. The left stick moves and soft-drops, and never hard-drops. */
  controls(bindings: Bindings<number>): Control[] {
    const meant = this.buttons.filter((button) => button !== BUTTON.up || !this.#isRolled);
    return CONTROLS.filter(
      (control) => control === this.sticks[0] || bindings[control].some((button) => meant.includes(button)),
    );
  }
}
