import { defineWords } from './language.ts';

/** The counts beside some rule sets' fields. The short names are for a phone's narrow column. */
export const tallyWords = defineWords({
  en: {
    names: { quadRate: 'Tetris rate', drought: 'Drought', burn: 'Burn' },
    short: { quadRate: 'TRT', drought: 'DRT', burn: 'BRN' },
    sections: 'Sections',
    splits: 'Splits',
  },
  zh: {
    names: { quadRate: '消四率', drought: '等长条', burn: '烧行' },
    short: { quadRate: '消四率', drought: '等长条', burn: '烧行' },
    sections: '分段',
    splits: '分段用时',
  },
});

export type TallyWords = typeof tallyWords.en;
