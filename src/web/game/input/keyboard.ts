import { type ReadonlySignal, signal } from '@preact/signals';
import { gameWords } from '../../../i18n/game.ts';
import type { Bindings, Control } from '../../../records/settings.ts';
import { controlOf, isDirection, keyLabel } from '../../../session/keys.ts';
import type { Keyboard } from '../../ui/keyboard.ts';
import { say } from '../../ui/language.ts';

/** How input reaches one player's board. Keyboard, touch and gamepad all end in its `control`. */
export interface SeatControls {
  readonly keys: Bindings;
  /** `at` is when it happened, on the clock of `performance.now()`. */
  control(control: Control, down: boolean, at: number): void;
}

interface LayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Gives each key press to the seat that has the key, or else to the screen. */
export class GameKeyboard {
  readonly #keyboard: Keyboard;
  readonly #seats: ReadonlySignal<readonly SeatControls[]>;
  readonly #held = new Map<string, { readonly seat: SeatControls; readonly control: Control }>();
  /** Every key that is down, whether or not a seat took it. */
  readonly #down = new Set<string>();
  /** Keys are bound by their place. What is printed on them depends on the player's layout. */
  readonly #printed = signal<ReadonlyMap<string, string>>(new Map());

  constructor(keyboard: Keyboard, seats: ReadonlySignal<readonly SeatControls[]>) {
    this.#keyboard = keyboard;
    this.#seats = seats;
    addEventListener('keydown', (event) => this.#press(event));
    addEventListener('keyup', ({ code, timeStamp }) => this.#release(code, timeStamp));
    addEventListener('blur', ({ timeStamp }) => {
      for (const code of [...this.#down]) this.#release(code, timeStamp);
    });
    // Only Chromium tells the layout, and not inside a frame. Elsewhere each press shows one key of it.
    (navigator as LayoutSource).keyboard?.getLayoutMap().then(
      (layout) => {
        this.#printed.value = new Map([...layout, ...this.#printed.peek()]);
      },
      () => {},
    );
  }

  readonly labelOf = (code: string): string =>
    code === 'Space' ? say(gameWords).spaceKey : (this.#printed.value.get(code)?.toUpperCase() ?? keyLabel(code));

  /** Gives a seat the directions that went down while it was not in play. */
  pressHeldDirections(seat: SeatControls): void {
    for (const code of this.#down) {
      const control = controlOf(seat.keys, code);
      if (!isDirection(control)) continue;
      this.#held.set(code, { seat, control });
      seat.control(control, true, performance.now());
    }
  }

  #press(event: KeyboardEvent): void {
    if (event.defaultPrevented || this.#keyboard.isTaken(event) || this.#isShortcut(event)) return;
    this.#down.add(event.code);
    this.#learnLayout(event);
    // A game key still down when play stops must not go on to press the buttons that appear.
    const isLeftOver = event.repeat && this.#held.has(event.code);
    const isUsed =
      isLeftOver ||
      this.#pressInSeat(event) ||
      (!event.repeat && this.#keyboard.handlers.some(({ current }) => current(event)));
    if (isUsed) event.preventDefault();
  }

  /** A browser's shortcut such as Ctrl+R, unless the player has made that modifier a game key. */
  #isShortcut({ metaKey, ctrlKey, altKey, code }: KeyboardEvent): boolean {
    const isGameKey = (name: string): boolean => [code, ...this.#held.keys()].some((key) => key.startsWith(name));
    return metaKey || (ctrlKey && !isGameKey('Control')) || (altKey && !isGameKey('Alt'));
  }

  #learnLayout({ code, key, shiftKey }: KeyboardEvent): void {
    if (shiftKey || !/^\S$/.test(key) || code.startsWith('Numpad') || this.#printed.peek().get(code) === key) return;
    this.#printed.value = new Map(this.#printed.peek()).set(code, key);
  }

  #pressInSeat({ code, repeat, timeStamp }: KeyboardEvent): boolean {
    for (const seat of this.#seats.peek()) {
      const control = controlOf(seat.keys, code);
      if (!control) continue;
      if (repeat) return true;
      // A second key for the same action is a new press, not a longer hold.
      if (this.#isHeld(seat, control)) seat.control(control, false, timeStamp);
      this.#held.set(code, { seat, control });
      seat.control(control, true, timeStamp);
      return true;
    }
    return false;
  }

  #isHeld(seat: SeatControls, control: Control): boolean {
    return [...this.#held.values()].some((key) => key.seat === seat && key.control === control);
  }

  #release(code: string, at: number): void {
    const key = this.#held.get(code);
    this.#held.delete(code);
    this.#down.delete(code);
    if (key && !this.#isHeld(key.seat, key.control)) key.seat.control(key.control, false, at);
  }
}
