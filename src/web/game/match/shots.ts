import type { ReadonlySignal } from '@preact/signals';
import type { GameEvent } from '../../../engine/state.ts';
import styles from './boards.module.css';

/** An attack is on the meter for this long before its rows are ready. */
const FLIGHT_MS = 333;
const NOTE_MS = 900;
/** Attacks between small boards are shown only while there are fewer than this many things in the air. */
const MOST_SMALL = 6;
/** In CSS pixels. A narrower board has no room for a figure. */
const LEAST_NOTED = 80;

/** Shows attacks as they travel from board to board, cancel and land. */
export class Shots {
  /** Lies over all the boards. */
  layer: HTMLElement | null = null;
  smallBoard: (seat: number) => DOMRect | null = () => null;
  readonly #isStill: ReadonlySignal<boolean>;

  constructor(isStill: ReadonlySignal<boolean>) {
    this.#isStill = isStill;
  }

  hear(seat: number, events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.kind === 'incoming' && event.rows > 0) this.#fly(event.from, seat, event.rows);
      else if (event.kind === 'cancel') this.#note(seat, 'cancelled', `−${event.rows}`);
      else if (event.kind === 'garbage') this.#note(seat, 'landed', `+${event.rows}`);
    }
  }

  #largeBoard(seat: number): Element | null | undefined {
    return this.layer?.parentElement?.querySelector(`[data-seat="${seat}"]`);
  }

  #rectOf(seat: number): DOMRect | null {
    return this.#largeBoard(seat)?.getBoundingClientRect() ?? this.smallBoard(seat);
  }

  #isWorthShowing(seats: readonly number[]): boolean {
    return (this.layer?.childElementCount ?? 0) < MOST_SMALL || seats.some((seat) => this.#largeBoard(seat));
  }

  #fly(from: number, to: number, rows: number): void {
    if (this.#isStill.peek() || !this.#isWorthShowing([from, to])) return;
    const [start, end] = [this.#rectOf(from), this.#rectOf(to)];
    if (!start || !end) return;
    const arrival = this.#at(end.left, end.bottom - end.width * 0.15);
    const frames = [
      { translate: this.#at(start.left + start.width / 2, start.top + start.height / 2), scale: 1.3 },
      { translate: arrival, scale: 1, opacity: 1, offset: 0.75, easing: 'ease-out' },
      { translate: arrival, scale: 0.4, opacity: 0 },
    ];
    this.#show('flying', String(rows), Math.max(start.width, end.width), frames, FLIGHT_MS / 0.75);
  }

  #note(seat: number, kind: 'cancelled' | 'landed', text: string): void {
    const rect = this.#isWorthShowing([seat]) ? this.#rectOf(seat) : null;
    if (!rect || rect.width < LEAST_NOTED) return;
    const [x, y] = [rect.left, rect.bottom - rect.width * 0.12];
    const rise = this.#isStill.peek() ? 0 : rect.width * 0.25;
    const frames = [
      { translate: this.#at(x, y), opacity: 1 },
      { opacity: 1, offset: 0.6 },
      { translate: this.#at(x, y - rise), opacity: 0 },
    ];
    this.#show(kind, text, rect.width, frames, NOTE_MS);
  }

  /** A point of the window, as a `translate` within the layer. */
  #at(x: number, y: number): string {
    const origin = this.layer?.getBoundingClientRect() ?? new DOMRect();
    return `calc(${x - origin.x}px - 50%) calc(${y - origin.y}px - 50%)`;
  }

  #show(kind: string, textContent: string, boardWidth: number, frames: Keyframe[], duration: number): void {
    const shot = Object.assign(document.createElement('b'), { className: styles.shot, textContent });
    shot.dataset.shot = kind;
    shot.style.fontSize = `${Math.max(11, boardWidth * 0.075)}px`;
    this.layer?.append(shot);
    shot.animate(frames, { duration, fill: 'forwards' }).onfinish = () => shot.remove();
  }
}
