import type { Language } from '../language.ts';
import { defineProblems, describeError, quote } from '../problem.ts';

/** Why a host cannot start. */
export const hostProblem = defineProblems({
  en: {
    portTaken: (port: number) => `port ${port} is in use; stop what is using it, or choose another with --port`,
    notAnAddress: (text: string) => `expected HOST:PORT, such as games.example.org:7411, but found ${quote(text)}`,
    notAProxy: (text: string) => `expected an IP address or a subnet, such as 10.0.0.0/24, but found ${quote(text)}`,
    notPostgres: () => 'expected an address such as postgres://user@127.0.0.1/fangkuai',
    contestHasNoHost: () =>
      'this contest has no host; collect its replays, and list them with "fangkuai scores import"',
    noSuchId: (id: string) => `the host has nothing with the ID ${quote(id)}; "fangkuai scores --from" lists them`,
    noRecords: () => 'this is no backup of a host, or it holds no records',
    noDatabase: (cause: unknown) => (language: Language) =>
      `the database cannot be used: ${describeError(cause, language)}`,
    noHall: () => 'no host keeps its records here; give the same FANGKUAI_HOME or --database as the host',
    emptyOverBackup: () => 'this backup has records and the database has none, so it was left as it is',
    notEmpty: () => 'the host has records already, and a backup is restored only into an empty database',
    notRedis: () => 'expected an address such as redis://127.0.0.1:6379',
    noRedis: (address: string, cause: unknown) => (language: Language) =>
      `Redis at ${address} cannot be used: ${describeError(cause, language)}`,
  },
  zh: {
    portTaken: (port) => `端口 ${port} 已被占用；请停掉占用它的程序，或用 --port 换一个`,
    notAnAddress: (text) => `应为“主机:端口”，如 games.example.org:7411，实际是 ${quote(text)}`,
    notAProxy: (text) => `应为 IP 地址或 10.0.0.0/24 这样的子网，实际是 ${quote(text)}`,
    notPostgres: () => '应为 postgres://user@127.0.0.1/fangkuai 这样的地址',
    contestHasNoHost: () => '这场比赛没有主机；请收集回放，再用“fangkuai scores import”列出成绩',
    noSuchId: (id) => `主机上没有 ID 为 ${quote(id)} 的记录；用“fangkuai scores --from”可以列出`,
    noRecords: () => '这不是主机的备份，或者里面没有记录',
    noDatabase: (cause) => (language) => `无法使用数据库：${describeError(cause, language)}`,
    noHall: () => '这里没有主机的记录；请使用和主机相同的 FANGKUAI_HOME 或 --database',
    emptyOverBackup: () => '这份备份里有记录，而数据库里没有，所以未作改动',
    notEmpty: () => '主机上已有记录，备份只能恢复到空的数据库',
    notRedis: () => '应为 redis://127.0.0.1:6379 这样的地址',
    noRedis: (address, cause) => (language) => `无法使用 ${address} 上的 Redis：${describeError(cause, language)}`,
  },
});
