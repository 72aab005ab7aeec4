import { defineWords } from '../../../i18n/language.ts';

/** What the home screen says to a player whom it knows. */
export const homeWords = defineWords({
  en: {
    best: (figure: string) => `Best ${figure}`,
  },
  zh: {
    best: (figure) => `纪录 ${figure}`,
  },
});
