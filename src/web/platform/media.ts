import { type ReadonlySignal, signal } from '@preact/signals';

/** What the screen and the system are like, as signals. */
export class Media {
  readonly #queries = new Map<string, ReadonlySignal<boolean>>();
  /** Whether the main pointer is a finger. */
  readonly isTouch = this.matches('(pointer: coarse)');
  /** Changes with zoom, and when the window moves to another screen. */
  readonly pixelRatio = signal(devicePixelRatio);
  readonly languages = navigator.languages;

  constructor() {
    const watch = (): void => {
      this.pixelRatio.value = devicePixelRatio;
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watch, { once: true });
    };
    watch();
  }

  matches(query: string): ReadonlySignal<boolean> {
    const known = this.#queries.get(query);
    if (known) return known;
    const media = matchMedia(query);
    const result = signal(media.matches);
    media.addEventListener('change', () => {
      result.value = media.matches;
    });
    this.#queries.set(query, result);
    return result;
  }
}
