import { signal } from '@preact/signals';
import type { Language } from '../../i18n/language.ts';
import { DEFAULT_LANGUAGE } from '../../i18n/language.ts';
import { describeError, InputError } from '../../i18n/problem.ts';
import { localProblem } from '../../i18n/problems/local.ts';

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;
const NEED_RELOAD = ['notLoaded', 'pageOutdated', 'otherVersion'];

interface Notice {
  readonly text: (language: Language) => string;
  readonly isProblem: boolean;
  /** Only a fresh copy of the page can help. */
  readonly offersReload?: boolean;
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
    this.#show({
      text: (language) => describeError(error, language),
      isProblem: true,
      offersReload: NEED_RELOAD.includes(Object(error).code),
    });
  };

  /** Says what is wrong for as long as it lasts. */
  reportUntil(error: unknown, mended: Promise<unknown>): void {
    this.report(error);
    const notice = this.shown.peek().at(-1) as Notice;
    const dismiss = (): void => this.dismiss(notice);
    mended.then(dismiss, dismiss);
  }

  /** Says why a part of the page did not load. */
  readonly reportNotLoaded = (error: unknown): void =>
    this.report(error instanceof InputError ? error : localProblem.notLoaded());

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  #show(notice: Notice): void {
    const others = this.shown.peek().filter(({ text }) => text(DEFAULT_LANGUAGE) !== notice.text(DEFAULT_LANGUAGE));
    this.shown.value = [...others, notice].slice(-MOST_SHOWN);
  }
}
