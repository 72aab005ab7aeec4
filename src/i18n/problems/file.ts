import { defineProblems } from '../problem.ts';

export const fileProblem = defineProblems({
  en: {
    noSuchFile: () => 'no such file',
    noSuchPlace: () => 'no such file or folder',
    noJsonFiles: () => 'this folder has no .json files',
    notAFile: () => 'not a regular file',
    notAFolder: () => 'part of this path is not a folder',
    diskFull: () => 'no space is left on the disk',
    sizeLimit: () => 'the file would be larger than this system allows',
    denied: () => 'permission denied',
    readOnly: () => 'cannot be changed, because it or its folder is read-only',
    diskFailed: () => 'the disk refused to read or write; it may be full, or limit the size of files',
    busy: () => 'another Fangkuai has kept the games locked for too long; let it finish, or close it',
    damagedDatabase: () =>
      'this database is damaged, and was left as it is; export what you can, move it away, then import',
    inUse: () => 'this file is in use by Fangkuai or a database, and was left as it is; name another',
    otherKind: () => 'a file of another kind is there, and was left as it is; name another, or remove it first',
    noSqlite: (system: string) =>
      `SQLite (libsql) has no binary that runs on ${system}; the page needs none, and a host can use PostgreSQL`,
    failed: (detail: string) => `the system refused (${detail})`,
  },
  zh: {
    noSuchFile: () => '文件不存在',
    noSuchPlace: () => '文件或文件夹不存在',
    noJsonFiles: () => '这个文件夹里没有 .json 文件',
    notAFile: () => '不是普通文件',
    notAFolder: () => '路径中有一段不是文件夹',
    diskFull: () => '磁盘空间不足',
    sizeLimit: () => '文件大小会超出系统的限制',
    denied: () => '没有权限',
    readOnly: () => '文件或所在的文件夹是只读的，无法修改',
    diskFailed: () => '磁盘读写失败，可能是空间不足，或文件大小受到限制',
    busy: () => '对局记录被另一个方块进程占用太久，请等它结束或将它关闭',
    damagedDatabase: () => '数据库已损坏，未作改动；请先导出还能读取的对局，把它移走，再重新导入',
    inUse: () => '方块或某个数据库正在使用这个文件，未作改动；请换一个文件名',
    otherKind: () => '那里已有另一种文件，未作改动；请换一个文件名，或先把它删掉',
    noSqlite: (system) =>
      `SQLite（libsql）没有能在 ${system} 上运行的二进制文件；网页不需要它，主机可以改用 PostgreSQL`,
    failed: (detail) => `系统拒绝了这次操作（${detail}）`,
  },
});
