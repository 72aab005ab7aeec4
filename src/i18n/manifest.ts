import { defineWords } from './language.ts';

/** What the installed web app is called. */
export const manifestWords = defineWords({
  en: {
    lang: 'en',
    name: 'Fangkuai 方块',
    short_name: 'Fangkuai',
    description: 'A falling-block game with eight rule sets. Offline, with no account.',
  },
  zh: {
    lang: 'zh-CN',
    name: '方块',
    short_name: '方块',
    description: '有八套规则的下落方块游戏。离线可玩，无需账号。',
  },
});
