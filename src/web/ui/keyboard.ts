/** Returns whether it used the key. */
export type KeyHandler = (event: KeyboardEvent) => boolean;

/** Decides whose a key press is: the focused control's, or a screen's. */
export class Keyboard {
  readonly handlers: { current: KeyHandler }[] = [];
  /** What the mouse or a finger last pressed, until Tab moves on. */
  #pointed: EventTarget | null = null;

  constructor() {
    addEventListener('pointerdown', ({ target }) => {
      this.#pointed = target;
    });
    addEventListener('keydown', ({ key }) => {
      if (key === 'Tab') this.#pointed = null;
    });
  }

  /** Whether Enter or Space on the focused element already means something. */
  isOnControl({ target }: KeyboardEvent): boolean {
    return this.#isReached(target, 'a, button, summary, [type=checkbox]');
  }

  /** A dialog and a text field take every key. A list takes only those that work it. */
  isTaken({ target, code }: KeyboardEvent): boolean {
    const fields = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';
    if (document.querySelector('dialog[open]') || (target instanceof Element && target.matches(fields))) return true;
    return this.#isReached(target, 'select') && /^(Arrow|Page|Home|End|Space|Enter)/.test(code);
  }

  /** A click leaves the focus behind unseen, so only a control that the keyboard has reached may claim keys. */
  #isReached(target: EventTarget | null, controls: string): boolean {
    return (
      target instanceof Element &&
      target.matches(controls) &&
      !(target.closest('label') ?? target).contains(this.#pointed as Node)
    );
  }
}
