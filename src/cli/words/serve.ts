import { defineWords } from '../../i18n/language.ts';

/** What the command says when it serves the game, or deals with a host. */
export const serveWords = defineWords({
  en: {
    serving: (url: string) => `Fangkuai is at ${url}`,
    alreadyServing: (url: string) => `Fangkuai is already running at ${url}`,
    onPhone: (url: string) => `On a phone on the same network, open ${url}`,
    othersOpen: (url: string) => `Others on this network open ${url}`,
    noNetwork: 'This computer has no network address, so a phone cannot reach it.',
    howToStop: 'Press Ctrl+C to stop.',
    done: {
      'remove-entry': (name: string) => `Removed that game of ${name}.`,
      'remove-player': (name: string) => `Removed ${name}, with all their records.`,
      backup: (path: string) => `Backed up to ${path}.`,
      restore: (path: string) => `Restored from ${path}.`,
    },
    submitted: (place: number, players: number) => `Ranked. Your best is in place ${place} of ${players}.`,
    submittedBefore: 'The host has had this game already, and does not rank it again.',
    emptyHall: 'Nobody has a ranked game on this host yet.',
    portBusy: (wanted: number, used: number) =>
      `port ${wanted} is busy, so this is port ${used}. A browser keeps records and settings for each port apart: those from port ${wanted} are safe, but will not show here.`,
  },
  zh: {
    serving: (url) => `方块已启动：${url}`,
    alreadyServing: (url) => `方块已经在运行：${url}`,
    onPhone: (url) => `手机连上同一网络后，打开 ${url}`,
    othersOpen: (url) => `同一网络的其他人请打开 ${url}`,
    noNetwork: '这台电脑没有联网，手机无法访问。',
    howToStop: '按 Ctrl+C 停止。',
    done: {
      'remove-entry': (name) => `已删除 ${name} 的这一局。`,
      'remove-player': (name) => `已删除 ${name} 及其全部记录。`,
      backup: (path) => `已备份到 ${path}。`,
      restore: (path) => `已从 ${path} 恢复。`,
    },
    submitted: (place, players) => `已上榜。你的最好成绩在 ${players} 人中排第 ${place}。`,
    submittedBefore: '主机已经收到过这一局，不会再次排名。',
    emptyHall: '这台主机上还没有人上榜。',
    portBusy: (wanted, used) =>
      `端口 ${wanted} 已被占用，改用端口 ${used}。浏览器按端口分开保存记录和设置：端口 ${wanted} 的记录都还在，只是这里看不到。`,
  },
});
