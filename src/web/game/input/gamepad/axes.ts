// The axes of a gamepad without the standard mapping, read as buttons. Any of them may be a stick, a trigger that
// rests at one end, half of a D-pad, or a hat: a whole D-pad in one number.

export type Direction = 'up' | 'down' | 'left' | 'right';

/** The D-pad of the standard mapping. */
export const D_PAD = { up: 12, down: 13, left: 14, right: 15 } as const;
/** A stick that has tipped over stays so until it is this much nearer the centre, or it would flutter at the edge. */
export const SLACK = 0.05;

/** Bindings store button numbers up to 255. Those from here on are the two ends of each axis. */
const FIRST_AXIS_BUTTON = 128;
const MOST_AXES = 64;
/** A hat goes clockwise from up in eight steps from -1 to 1, and rests beyond them, where no other axis can be. */
const HAT: readonly (readonly Direction[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];
const BEYOND_HAT = 1.1;
/** An axis that stays centred for this long rests there. A trigger only passes through. */
const SETTLE_MS = 500;

export function axisButton(axis: number, end: number): number {
  return FIRST_AXIS_BUTTON + 2 * axis + Number(end > 0);
}

export function isAxisButton(button: number): boolean {
  return button >= FIRST_AXIS_BUTTON;
}

/** Such as "6+". */
export function axisEndName(button: number): string {
  return `${(button - FIRST_AXIS_BUTTON) >> 1}${button % 2 ? '+' : '−'}`;
}

interface Axis {
  isHat: boolean;
  /** -1 or 1 for an end, and 0 for the centre. An axis is taken to rest where it was first seen. */
  rest: number;
  end: number;
  since: number;
}

/** Follows the axes from poll to poll, to learn what each is. */
export class Axes {
  readonly #axes: Axis[] = [];

  /** The buttons that the axes hold down. A hat presses the D-pad's. */
  read(values: readonly number[], deadZone: number, now: number): number[] {
    return values.slice(0, MOST_AXES).flatMap((value, index) => {
      const reach = this.#axes[index]?.end ? deadZone - SLACK : deadZone;
      const end = Math.abs(value) > reach ? Math.sign(value) : 0;
      this.#axes[index] ??= { isHat: false, rest: end, end, since: now };
      const axis = this.#axes[index];
      axis.isHat ||= Math.abs(value) > BEYOND_HAT;
      if (axis.isHat) return (HAT[Math.round((value + 1) * 3.5)] ?? []).map((direction) => D_PAD[direction]);
      if (end !== axis.end) [axis.end, axis.since] = [end, now];
      // The press that woke the gamepad may have been on this axis.
      if (end === 0 && now - axis.since >= SETTLE_MS) axis.rest = 0;
      return end === 0 || end === axis.rest ? [] : [axisButton(index, end)];
    });
  }
}
