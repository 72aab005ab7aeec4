import type { Language } from '../../language.ts';
import { describeError, quote } from '../../problem.ts';

/** Why a host cannot start. */
export const hostProblems = {
  portTaken: (port: number) => `port ${port} is in use; stop what is using it, or choose another with --port`,
  notAnAddress: (text: string) => `expected HOST:PORT, such as games.example.org:7411, but found ${quote(text)}`,
  notAProxy: (text: string) => `expected an IP address or a subnet, such as 10.0.0.0/24, but found ${quote(text)}`,
  notPostgres: () => 'expected an address such as postgres://user@127.0.0.1/fangkuai',
  contestHasNoHost: () => 'this contest has no host; collect its replays, and list them with "fangkuai scores import"',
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
};
