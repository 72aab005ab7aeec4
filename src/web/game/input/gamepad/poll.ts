import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import { deviceWords } from '../../../../i18n/devices.ts';
import { CONTROLS, type Control } from '../../../../records/settings.ts';
import { isDirection } from '../../../../session/keys.ts';
import type { Services } from '../../../services/context.ts';
import { say } from '../../../ui/language.ts';
import type { SeatControls } from '../keyboard.ts';
import { choose, goBack, moveFocus, start } from './menus.ts';
import { BUTTON, type Direction, Pad } from './pad.ts';

/** Gamepads send no events, and polling once a frame would add a frame of delay. */
const POLL_MS = 4;
const MENU_REPEAT = { delayMs: 400, everyMs: 110 } as const;
/** Presses that were meant for the last piece must not dismiss the result. */
const LATE_PRESS_MS = 500;

interface Holder {
  readonly pad: Pad;
  seat: SeatControls | undefined;
  seatedAt: number;
  /** The controls held at the latest poll, and those of them that the seat has been told of. */
  held: readonly Control[];
  readonly sent: Set<Control>;
  direction: Direction | null;
  repeatAt: number;
  /** A direction that woke the gamepad, or was captured, moves no focus until it is let go. */
  isSpent: boolean;
}

function play(holder: Holder, seat: SeatControls | undefined, held: readonly Control[], now: number): void {
  for (const control of CONTROLS) {
    const isLetGo = seat !== holder.seat || !held.includes(control);
    if (isLetGo && holder.sent.delete(control)) holder.seat?.control(control, false, now);
    const isNew = !holder.held.includes(control) || (!holder.seat && isDirection(control));
    if (!seat || !held.includes(control) || !isNew) continue;
    holder.sent.add(control);
    seat.control(control, true, now);
  }
  holder.seat = seat;
  holder.held = held;
  if (seat) holder.seatedAt = now;
}

function workMenus(holder: Holder, now: number): void {
  const { pad, seat } = holder;
  const pointed = pad.sticks[1] ?? (seat ? null : pad.direction);
  holder.isSpent &&= pointed !== null;
  const direction = holder.isSpent ? null : pointed;
  const isNew = direction !== holder.direction;
  holder.direction = direction;
  if (direction && (isNew || now >= holder.repeatAt)) {
    holder.repeatAt = now + (isNew ? MENU_REPEAT.delayMs : MENU_REPEAT.everyMs);
    moveFocus(direction);
  }
  if (pad.isStandard && pad.pressed.includes(BUTTON.rightStick)) choose();
  if (seat) return;
  if (pad.pressed.includes(BUTTON.start)) start();
  if (now - holder.seatedAt < LATE_PRESS_MS) return;
  if (pad.pressed.includes(BUTTON.a)) choose();
  if (pad.pressed.includes(BUTTON.b)) goBack();
}

/** Gives each gamepad a seat in the order they were plugged in, and the menus when there is none. */
export class Gamepads {
  readonly count = signal(0);
  readonly #services: Services;
  readonly #seats: ReadonlySignal<readonly SeatControls[]>;
  readonly #holders = new Map<number, Holder>();
  #capture: ((button: number) => void) | null = null;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(services: Services, seats: ReadonlySignal<readonly SeatControls[]>) {
    this.#services = services;
    this.#seats = seats;
    for (const type of ['gamepadconnected', 'gamepaddisconnected']) addEventListener(type, () => this.#recount());
    addEventListener('pointerdown', () => document.documentElement.classList.remove('by-gamepad'));
    this.#recount();
  }

  /** Gives the next button press to `take`, and to nothing else. Returns a way to stop waiting. */
  readonly captureButton = (take: (button: number) => void): (() => void) => {
    this.#capture = take;
    return () => {
      this.#capture = null;
    };
  };

  #poll(): void {
    const now = performance.now();
    const { buttons, deadZone } = this.#services.settings.peek();
    const [gamepads, seats] = [navigator.getGamepads(), this.#seats.peek()];
    [...this.#holders].forEach(([index, holder], place) => {
      const gamepad = gamepads[index];
      if (!gamepad) return;
      holder.pad.read(gamepad, deadZone / 100, buttons, now);
      if (this.#capture) {
        holder.isSpent = true;
        if (holder.pad.pressed.length > 0) this.#capture(holder.pad.pressed[0]);
        return;
      }
      play(holder, seats[place] ?? seats[0], holder.pad.controls(buttons), now);
      workMenus(holder, now);
    });
  }

  #recount(): void {
    const holders = this.#holders;
    const { buttons, deadZone } = this.#services.settings.peek();
    // A page on plain HTTP may have no gamepads at all.
    const gamepads = navigator.getGamepads?.() ?? [];
    for (const [index, holder] of holders) {
      if (gamepads[index]) continue;
      play(holder, undefined, [], performance.now());
      holders.delete(index);
    }
    for (const gamepad of gamepads) {
      if (!gamepad || holders.has(gamepad.index)) continue;
      // The press that woke the gamepad is no command.
      const pad = new Pad();
      pad.read(gamepad, deadZone / 100, buttons, performance.now());
      const idle = { seat: undefined, seatedAt: -LATE_PRESS_MS, direction: null, repeatAt: 0, isSpent: true };
      holders.set(gamepad.index, { ...idle, pad, held: pad.controls(buttons), sent: new Set() });
      this.#services.notices.notify(say(deviceWords).connected);
    }
    this.count.value = holders.size;
    clearInterval(this.#timer);
    if (holders.size > 0) this.#timer = setInterval(() => this.#poll(), POLL_MS);
  }
}
