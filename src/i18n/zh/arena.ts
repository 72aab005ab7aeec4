import type { Catalog } from '../catalog.ts';

export const arena: Catalog['arena'] = {
  matches: (games) => `每两个对战 ${games} 局`,
  soloGames: (games, pieces) => `各玩 ${games} 局，每局 ${pieces} 块`,
  seed: (seed) => `种子 ${seed}`,
  bot: '机器人',
  counts: { games: '局数', wins: '胜', draws: '平', forfeits: '判负' },
  winRate: '胜率',
  meanScore: '平均分',
  interval: '95% 置信区间',
  low: '95% 下限',
  high: '95% 上限',
  linesAGame: '每局行数',
  attackAPiece: '每块攻击',
  reasons: '判负原因',
  runUnconfined: '要不加隔离地运行，让它能访问你的所有文件和网络吗？[y/N] ',
  printed: (line) => `输出：${line}`,
  printedMore: '还有更多输出，不再显示',
  forfeits: (game, reason) => `第 ${game} 局判负：${reason}`,
};
