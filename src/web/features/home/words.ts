import { defineWords } from '../../../i18n/language.ts';

/** What the home screen says to a player whom it knows. */
export const homeWords = defineWords({
  en: {
    best: (figure: string) => `Best ${figure}`,
    besideGhost: 'Beside its ghost',
  },
  zh: {
    best: (figure) => `纪录 ${figure}`,
    besideGhost: '和自己的影子比',
  },
});
