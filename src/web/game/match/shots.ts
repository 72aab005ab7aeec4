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
/** How far down a board each kind of figure goes, so that they do not meet. */
const LANES = { rightward: 0.45, notes: 0.72, leftward: 0.92 } as const;
const SIGNS = { flying: '', cancelled: '−', landed: '+' } as const;

type Kind = keyof typeof SIGNS;

/** Shows attacks as they travel from board to board, cancel and land. */
export class Shots {
  /** Lies over all the boards. */
  layer: HTMLElement | null = null;
  smallBoard: (seat: number) => DOMRect | null = () => null;
  readonly #isStill: ReadonlySignal<boolean>;
  readonly #rects = new Map<Element, DOMRect>();
  readonly #observed = new WeakSet<Element>();
  readonly #resizes = new ResizeObserver(() => this.#rects.clear());

  constructor(isStill: ReadonlySignal<boolean>) {
    this.#isStill = isStill;
  }

  hear(seat: number, events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.kind === 'incoming' && event.rows > 0) this.#fly(event.from, seat, event.rows);
      else if (event.kind === 'cancel') this.#note(seat, 'cancelled', event.rows);
      else if (event.kind === 'garbage') this.#note(seat, 'landed', event.rows);
    }
  }

  /** Measuring makes the browser lay the page out, so a place is kept until something changes its size. */
  measure(element: Element): DOMRect {
    const rect = this.#rects.get(element) ?? element.getBoundingClientRect();
    if (!this.#observed.has(element)) this.#resizes.observe(element);
    this.#observed.add(element);
    this.#rects.set(element, rect);
    return rect;
  }

  #largeBoard(seat: number): Element | null | undefined {
    return this.layer?.parentElement?.querySelector(`[data-seat="${seat}"]`);
  }

  #rectOf(seat: number): DOMRect | null {
    const board = this.#largeBoard(seat);
    return board ? this.measure(board) : this.smallBoard(seat);
  }

  #isWorthShowing(seats: readonly number[]): boolean {
    return (this.layer?.childElementCount ?? 0) < MOST_SMALL || seats.some((seat) => this.#largeBoard(seat));
  }

  #fly(from: number, to: number, rows: number): void {
    if (this.#isStill.peek() || !this.#isWorthShowing([from, to])) return;
    const [start, end] = [this.#rectOf(from), this.#rectOf(to)];
    if (!start || !end) return;
    const size = sizeFor(Math.max(start.width, end.width));
    const lane = end.left > start.left ? LANES.rightward : LANES.leftward;
    const arrival = this.#at(end.left + size, end.top + end.height * lane, size);
    const frames = [
      { translate: this.#at(start.left + start.width / 2, start.top + start.height * lane, size), scale: 1.2 },
      { translate: arrival, scale: 1, opacity: 1, offset: 0.75, easing: 'ease-out' },
      { translate: arrival, scale: 0.4, opacity: 0 },
    ];
    this.#show(`to ${to}`, 'flying', rows, size, frames, FLIGHT_MS / 0.75);
  }

  #note(seat: number, kind: 'cancelled' | 'landed', rows: number): void {
    const rect = this.#isWorthShowing([seat]) ? this.#rectOf(seat) : null;
    if (!rect || rect.width < LEAST_NOTED) return;
    const size = sizeFor(rect.width);
    const [x, y] = [rect.left + rect.width * 0.3, rect.top + rect.height * LANES.notes];
    const frames = [
      { translate: this.#at(x, y, size), opacity: 1 },
      { opacity: 1, offset: 0.6 },
      { translate: this.#at(x, y - (this.#isStill.peek() ? 0 : size), size), opacity: 0 },
    ];
    this.#show(`on ${seat}`, kind, rows, size, frames, NOTE_MS);
  }

  /** A point of the window, as a `translate` that keeps a figure of this size within the layer. */
  #at(x: number, y: number, size: number): string {
    const { left, top, width, height } = this.layer ? this.measure(this.layer) : new DOMRect();
    const inside = (at: number, length: number): number => Math.max(1.5 * size, Math.min(length - 1.5 * size, at));
    return `calc(${inside(x - left, width)}px - 50%) calc(${inside(y - top, height)}px - 50%)`;
  }

  /** A place holds one figure at a time. The next of the same kind adds to it, and any other replaces it. */
  #show(place: string, kind: Kind, added: number, size: number, frames: Keyframe[], duration: number): void {
    const before = this.layer?.querySelector<HTMLElement>(`[data-place="${place}"]`);
    const rows = added + (before?.dataset.shot === kind ? Number(before.dataset.rows) : 0);
    before?.remove();
    const shot = Object.assign(document.createElement('b'), {
      className: styles.shot,
      textContent: SIGNS[kind] + rows,
    });
    Object.assign(shot.dataset, { shot: kind, place, rows });
    shot.style.fontSize = `${size}px`;
    this.layer?.append(shot);
    shot.animate(frames, { duration, fill: 'forwards' }).onfinish = () => shot.remove();
  }
}

/** The size of a figure over a board of this width, in CSS pixels. */
function sizeFor(boardWidth: number): number {
  return Math.max(11, boardWidth * 0.075);
}
