import { signal } from '@preact/signals';
import type { Language, Words } from '../../i18n/language.ts';
import { DEFAULT_LANGUAGE } from '../../i18n/language.ts';

/** The language on the screen. Like the document's own `lang`, there is one for the whole page, and any code may read it. */
export const language = signal<Language>(DEFAULT_LANGUAGE);

export function say<T>(words: Words<T>): T {
  return words[language.value];
}
