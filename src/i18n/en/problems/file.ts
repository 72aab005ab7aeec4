export const fileProblems = {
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
};
