import type { Language } from '../language.ts';
import { defineProblems, describeError, InputError, quote } from '../problem.ts';

/** Our own errors explain themselves. A browser's say little, and only in English. */
function causeOf(error: unknown, language: Language, otherwise: string): string {
  return error instanceof InputError ? error.describe(language) : otherwise;
}

export const recordsProblem = defineProblems({
  en: {
    gamesWaiting: () => 'A game of yours has not reached the host yet. Sign out when the connection is back.',
    takenElsewhere: () => 'That game has been continued in another tab.',
    backedUp: (cause: unknown, place: string) => (language: Language) =>
      `damaged, and set aside as ${place}: ${describeError(cause, language)}`,
    linesBackedUp: (count: number, place: string) =>
      `${count === 1 ? 'a damaged record was' : `${count} damaged records were`} set aside in ${place}; the rest are intact`,
    unreadable: (cause: unknown) => (language: Language) => `cannot be read: ${describeError(cause, language)}`,
    damagedRecord: (cause: unknown) => (language: Language) =>
      `A damaged record was set aside, and the rest are intact. It can be downloaded from the hall of fame. (${describeError(cause, language)})`,
    notSaving: (cause: unknown) => (language: Language) =>
      `Games are not being saved: ${causeOf(cause, language, 'storage is full or denied')}.`,
    gamesRefused: (count: number, first: unknown) => (language: Language) =>
      `Refused ${count} ${count === 1 ? 'game' : 'games'} that did not verify. ${describeError(first, language)}`,
    noLongerHeld: () => 'this replay is not stored here, so open its file again',
    noSuchGame: (id: string) => `no stored game has the id ${quote(id)}`,
    noReplay: (id: string) => `no replay of game ${id} is stored here`,
    damaged: (cause: unknown) => (language: Language) => `damaged: ${describeError(cause, language)}`,
    brokenExport: (line: number) => `not valid JSON at line ${line}`,
    exportCutShort: () => 'not valid JSON: the file is empty or cut short',
    gameTooLarge: (megabytes: number) => `too large: the limit is ${megabytes} MB for each game`,
  },
  zh: {
    gamesWaiting: () => '你还有对局没有送达主机，请等网络恢复后再退出登录。',
    takenElsewhere: () => '那一局已在另一个标签页里继续。',
    backedUp: (cause, place) => (language) => `已损坏，已另存为 ${place}：${describeError(cause, language)}`,
    linesBackedUp: (count, place) => `有 ${count} 条记录损坏，已另存到 ${place}，其余记录完好`,
    unreadable: (cause) => (language) => `无法读取：${describeError(cause, language)}`,
    damagedRecord: (cause) => (language) =>
      `有一条记录已损坏，已单独保留，可在英雄榜下载；其余记录完好。（${describeError(cause, language)}）`,
    notSaving: (cause) => (language) => `对局无法保存：${causeOf(cause, language, '存储空间已满或被禁用')}。`,
    gamesRefused: (count, first) => (language) =>
      `有 ${count} 局未通过校验，没有导入。${describeError(first, language)}`,
    noLongerHeld: () => '这份回放没有保存在这里，请重新打开它的文件',
    noSuchGame: (id) => `没有编号为 ${quote(id)} 的对局`,
    noReplay: (id) => `找不到对局 ${id} 的回放`,
    damaged: (cause) => (language) => `已损坏：${describeError(cause, language)}`,
    brokenExport: (line) => `不是有效的 JSON，第 ${line} 行有误`,
    exportCutShort: () => '不是有效的 JSON：文件为空或不完整',
    gameTooLarge: (megabytes) => `太大了，每局的上限是 ${megabytes} MB`,
  },
});
