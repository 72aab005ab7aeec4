import type { Language } from '../language.ts';
import { defineProblems } from '../problem.ts';

/** What can go wrong with the page's own small stores and late-loaded parts. */
export const localProblem = defineProblems({
  en: {
    notSaving: () => 'Not saving: this browser’s storage is full or blocked. You can play on.',
    damaged: (key: string, aside: string, cause: (language: Language) => string) => (language: Language) =>
      `${key} could not be read in full: ${cause(language)}. The original is kept as ${aside} in this browser’s local storage.`,
    notLoaded: () => 'This part of the game could not be loaded. Reload the page to get it.',
    pageOutdated: () => 'The game has been updated since this page opened. Reload to get the rest of it.',
    waitingForNetwork: () => 'The connection is down. You can play on, and the rest will load when it is back.',
    unknownPage: (name: string) => `There is no page called ${name}.`,
  },
  zh: {
    notSaving: () => '无法保存：浏览器存储已满或被禁用。游戏可以继续。',
    damaged: (key, aside, cause) => (language) =>
      `无法完整读取 ${key}：${cause(language)}。原数据已另存为本地存储中的 ${aside}。`,
    notLoaded: () => '这部分内容没能加载，请刷新页面。',
    pageOutdated: () => '这个页面打开后游戏已经更新，请刷新以加载其余部分。',
    waitingForNetwork: () => '网络已断开。你可以继续玩，其余部分会在网络恢复后加载。',
    unknownPage: (name) => `没有名为 ${name} 的页面。`,
  },
});
