import { signal } from '@preact/signals';
import type { Language } from '../../i18n/language.ts';
import { DEFAULT_LANGUAGE } from '../../i18n/language.ts';

import { describeError } from '../../i18n/problem.ts';

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

interface Notice {
  readonly text: (language: Language) => string;
  readonly isProblem: boolean;
}

export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  /** Says that something worked. It goes away by itself. */
  notify(text: string): void {
    const notice = { text: () => text, isProblem: false };
    this.#show(notice);
    setTimeout(() => this.dismiss(notice), SHOWN_MS);
  }

  /** Says what went wrong, until the player dismisses it. */
  readonly report = (error: unknown): void => {
    this.#show({ text: (language) => describeError(error, language), isProblem: true });
  };

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  #show(notice: Notice): void {
    const others = this.shown.peek().filter(({ text }) => text(DEFAULT_LANGUAGE) !== notice.text(DEFAULT_LANGUAGE));
    this.shown.value = [...others, notice].slice(-MOST_SHOWN);
  }
}
