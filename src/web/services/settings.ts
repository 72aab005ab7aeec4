import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Language, pickLanguage } from '../../i18n/language.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../records/settings.ts';
import type { Stored } from '../platform/local-storage.ts';
import type { Media } from '../platform/media.ts';

/** The player's settings, and what follows from them and from the system's. */
export class SettingsService {
  readonly #stored = signal<Stored<Settings> | null>(null);
  /** A first visit does not wait for storage. What it changes meanwhile waits here. */
  readonly #early = signal<Partial<Settings> | null>(null);
  readonly #current = computed(
    () => this.#stored.value?.current.value ?? { ...DEFAULT_SETTINGS, ...this.#early.value },
  );
  /** The language that a link asked for, which holds until the player picks one. */
  readonly linkLanguage = signal<Language | null>(null);
  readonly language: ReadonlySignal<Language>;
  readonly isLight: ReadonlySignal<boolean>;
  readonly isStill: ReadonlySignal<boolean>;

  constructor(media: Pick<Media, 'matches' | 'languages'>) {
    this.language = computed(() => {
      const { language } = this.value;
      return this.linkLanguage.value ?? (language === 'auto' ? pickLanguage(media.languages) : language);
    });
    this.isLight = computed(() => {
      const { theme } = this.value;
      return theme === 'auto' ? media.matches('(prefers-color-scheme: light)').value : theme === 'light';
    });
    this.isStill = computed(() => {
      const { reducedMotion } = this.value;
      return reducedMotion !== 'never' && (reducedMotion || media.matches('(prefers-reduced-motion: reduce)').value);
    });
  }

  get value(): Settings {
    return this.#current.value;
  }

  peek(): Settings {
    return this.#current.peek();
  }

  change(changes: Partial<Settings>): void {
    const stored = this.#stored.peek();
    if (stored) stored.update((now) => ({ ...now, ...changes }));
    else this.#early.value = { ...this.#early.peek(), ...changes };
  }

  readonly chooseLanguage = (language: Settings['language']): void => {
    this.change({ language });
    this.linkLanguage.value = null;
  };

  keepIn(stored: Stored<Settings>): void {
    const changes = this.#early.peek();
    batch(() => {
      this.#stored.value = stored;
      if (changes) this.change(changes);
    });
  }
}
