import { defineProblems, describeError, quote } from '../problem.ts';

export const recordsProblem = defineProblems(
  {
    setAside: (cause: unknown, place: string) => `damaged, and set aside as ${place}: ${describeError(cause, 'en')}`,
    linesSetAside: (count: number, place: string) =>
      `${count === 1 ? 'a damaged record was' : `${count} damaged records were`} set aside in ${place}; the rest are intact`,
    unreadable: (cause: unknown) => `cannot be read: ${describeError(cause, 'en')}`,
    noSuchGame: (id: string) => `no stored game has the id ${quote(id)}`,
    noReplay: (id: string) => `the replay of game ${id} is missing`,
    busy: (lock: string) => `another Fangkuai has held the scores for too long; if none is running, remove ${lock}`,
  },
  {
    setAside: (cause, place) => `已损坏，已另存为 ${place}：${describeError(cause, 'zh')}`,
    linesSetAside: (count, place) => `有 ${count} 条记录损坏，已另存到 ${place}，其余记录完好`,
    unreadable: (cause) => `无法读取：${describeError(cause, 'zh')}`,
    noSuchGame: (id) => `没有编号为 ${quote(id)} 的对局`,
    noReplay: (id) => `找不到对局 ${id} 的回放`,
    busy: (lock) => `成绩文件被另一个方块进程占用太久；如果没有别的进程在运行，请删除 ${lock}`,
  },
);
